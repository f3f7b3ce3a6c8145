import type { Task } from "@a2a/protocol";
import { userOf } from "../call/owner.ts";
import type { StoreAdmin, TaskSearch } from "../store/admin.ts";
import type { TaskKey } from "../store/contract.ts";

/** A task, and whose it is. */
export interface OwnedTask {
  task: Task;
  /** Nobody, if its caller sent no credentials. */
  user: { id: string; realm: string } | undefined;
  tenant: string | undefined;
}

export type Load = (key: TaskKey) => Promise<Task | undefined>;

function stillFits({ status }: Task, { state = status.state, after }: TaskSearch): boolean {
  const isTooNew = after !== undefined && Date.parse(status.timestamp ?? "") * 1000 >= after.statusAt;
  return state === status.state && !isTooNew;
}

export async function* pages(admin: StoreAdmin, load: Load, query: TaskSearch): AsyncGenerator<OwnedTask> {
  for (let { after } = query; ; ) {
    const page = await admin.search({ ...query, after });
    for (const { key, statusAt } of page) {
      after = { statusAt, id: key.id };
      const task = await load(key);
      // It may have gone, or moved on, since the page was read.
      if (task && stillFits(task, query))
        yield { task, user: userOf(key.owner), tenant: key.tenant || undefined };
    }
    if (page.length < query.limit) return;
  }
}
