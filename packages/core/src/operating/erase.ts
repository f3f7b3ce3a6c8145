import { A2AError } from "@a2a/protocol";
import type { User } from "../agent/turn.ts";
import type { Engine } from "../engine/engine.ts";
import type { Storage } from "../engine/log/storage.ts";
import type { Erasure, StoreAdmin, TaskSearch } from "../store/admin.ts";
import type { TaskKey, TaskStore } from "../store/contract.ts";
import { checkOptions, type Shapes } from "../util/check-options.ts";
import { adminOf, checkStrings, ownerNamed } from "./arguments.ts";

/** What `handler.erase` removes: all that is a user's, or only what is in one context or tenant. */
export interface EraseOptions {
  /** Needs both `id` and `realm`. Leave it out only for a context of callers who send no credentials. */
  user?: Pick<User, "id" | "realm"> | undefined;
  contextId?: string | undefined;
  tenant?: string | undefined;
}

/** How much `handler.erase` removed. */
export interface Erased {
  tasks: number;
  contexts: number;
  files: number;
  webhooks: number;
}

interface EraserOptions {
  agentId: string;
  store: TaskStore;
  storage: Storage;
  engine: Engine;
  servesAnonymous: boolean;
  /** Removes the files of these tasks, or with none given, all that are the owner's. Gives their number. */
  eraseFiles: ((erasure: Erasure, tasks: TaskKey[] | undefined) => Promise<number>) | undefined;
}

const WHAT = "handler.erase";
const shapes: Shapes<EraseOptions> = { user: "any", contextId: "any", tenant: "any" };

async function tasksOf(admin: StoreAdmin, erasure: Erasure): Promise<TaskKey[]> {
  const keys: TaskKey[] = [];
  for (let after: TaskSearch["after"]; ; ) {
    const page = await admin.search({ ...erasure, after, limit: 1000 });
    const last = page.at(-1);
    if (!last) return keys;
    keys.push(...page.map(({ key }) => key));
    after = { statusAt: last.statusAt, id: last.key.id };
  }
}

/** Erases, and stops this process's turns that any replica has erased. */
export class Eraser {
  readonly #options: EraserOptions;
  /** The tasks of each context whose erasure has not finished. Only they lead to its files, and the store may have lost them. */
  readonly #unfinished = new Map<string, TaskKey[]>();

  constructor(options: EraserOptions) {
    this.#options = options;
  }

  async erase(options: EraseOptions): Promise<Erased> {
    const { store, engine, eraseFiles } = this.#options;
    const erasure = this.#erasureOf(options);
    const name = JSON.stringify(erasure);
    let ofContext: TaskKey[] | undefined;
    if (eraseFiles && erasure.contextId !== undefined) {
      const all = [...(this.#unfinished.get(name) ?? []), ...(await tasksOf(adminOf(store, WHAT), erasure))];
      ofContext = [...new Map(all.map((key) => [key.id, key])).values()];
      this.#unfinished.set(name, ofContext);
    }
    const { tasks, contexts, webhooks } = await adminOf(store, WHAT)
      .erase(erasure)
      .finally(() => engine.taskEngine.loaded?.tasks.clearCache());
    // Other replicas do the same at their next check.
    await Promise.allSettled([this.check(), engine.taskEngine.loaded?.tasks.poll()]);
    // The turns have stopped, so what is kept outside the store is erased here.
    const files = (await eraseFiles?.(erasure, ofContext)) ?? 0;
    this.#unfinished.delete(name);
    return { tasks, contexts, files, webhooks };
  }

  /** A turn that has a task stops when that is gone. This stops the others. Never rejects. */
  async check(): Promise<void> {
    const { store, storage, engine } = this.#options;
    const runs = engine.runs.filter((run) => !run.record?.version);
    const admin = runs.length > 0 && store.admin;
    if (!admin) return;
    const turns = runs.map(({ scope, contextId, beganAt }) => ({ key: { ...scope, contextId }, beganAt }));
    const erased = await storage.use(() => admin.wereErased(turns)).catch(() => []);
    for (const run of runs.filter((_, index) => erased[index])) {
      run.end({ kind: "superseded", reason: new A2AError("TaskNotFound", "The conversation was erased.") });
    }
  }

  #erasureOf(options: EraseOptions = {}): Erasure {
    const { agentId, servesAnonymous } = this.#options;
    checkOptions(WHAT, options, shapes);
    const { user, contextId, tenant } = options;
    checkStrings(WHAT, { tenant, contextId });
    if (user === undefined && !(servesAnonymous && contextId !== undefined)) {
      throw new TypeError(`${WHAT} needs a user${servesAnonymous ? " or a contextId" : ""}.`);
    }
    return { agent: agentId, owner: user === undefined ? "" : ownerNamed(WHAT, user), tenant, contextId };
  }
}
