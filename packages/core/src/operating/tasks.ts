import type { TaskState } from "@a2a/protocol";
import type { User } from "../agent/turn.ts";
import type { StoreAdmin, TaskSearch } from "../store/admin.ts";
import type { TaskStore } from "../store/contract.ts";
import { STORED_STATES } from "../store/durable/search.ts";
import { checkOptions, type Shapes } from "../util/check-options.ts";
import { adminOf, checkStrings, ownerNamed } from "./arguments.ts";
import type { Load, OwnedTask } from "./task-pages.ts";

/** Which tasks `handler.tasks` gives. A task's age is the time since its status last changed. */
export interface TaskFilter {
  status?: TaskState | undefined;
  /** Needs both `id` and `realm`. */
  user?: Pick<User, "id" | "realm"> | undefined;
  tenant?: string | undefined;
  contextId?: string | undefined;
  olderThanMs?: number | undefined;
  newerThanMs?: number | undefined;
}

const WHAT = "handler.tasks";
const PAGE_SIZE = 100;

const shapes: Shapes<TaskFilter> = {
  status: "any",
  user: "any",
  tenant: "any",
  contextId: "any",
  olderThanMs: "any",
  newerThanMs: "any",
};

/** The `statusAt` of a task of this age. */
function ago(name: string, ms: number | undefined): number | undefined {
  if (ms === undefined) return undefined;
  if (typeof ms !== "number" || !(ms >= 0)) throw new TypeError(`${name} of ${WHAT} must be 0 or more.`);
  return Math.max(0, Math.round((Date.now() - ms) * 1000));
}

/** Throws at once for a bad filter, and reads the store only as it is iterated. */
export function findTasks(
  store: TaskStore,
  load: Load,
  agent: string,
  filter: TaskFilter,
): AsyncIterableIterator<OwnedTask> {
  checkOptions(WHAT, filter, shapes);
  const { status, user, tenant, contextId } = filter;
  checkStrings(WHAT, { tenant, contextId });
  if (status !== undefined && !STORED_STATES.includes(status)) {
    throw new TypeError(`status of ${WHAT} must be one of ${STORED_STATES.join(", ")}.`);
  }
  const before = ago("olderThanMs", filter.olderThanMs);
  return pages(adminOf(store, WHAT), load, {
    agent,
    tenant,
    contextId,
    owner: user === undefined ? undefined : ownerNamed(WHAT, user),
    state: status,
    since: ago("newerThanMs", filter.newerThanMs),
    // Up to the end of that millisecond.
    after: before === undefined ? undefined : { statusAt: before + 1000, id: "" },
    limit: PAGE_SIZE,
  });
}

async function* pages(admin: StoreAdmin, load: Load, query: TaskSearch): AsyncGenerator<OwnedTask> {
  yield* (await import("./task-pages.ts")).pages(admin, load, query);
}
