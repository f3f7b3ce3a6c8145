import type { Task } from "@a2a/protocol";
import type { Reservation } from "../../memory/budget.ts";
import type { Lifetime } from "../../util/lifetime.ts";
import { SMALL_LISTED_TASK } from "../log/loader.ts";
import type { TaskRunView } from "./host.ts";
import type { TurnInput } from "./input.ts";

/** What a turn may read of its caller's other tasks. */
export class OtherTasks {
  readonly #run: TaskRunView;
  readonly #input: TurnInput;
  readonly #lifetime: Lifetime;
  #memory: Reservation | undefined;

  constructor(run: TaskRunView, input: TurnInput, lifetime: Lifetime) {
    this.#run = run;
    this.#input = input;
    this.#lifetime = lifetime;
  }

  async earlier(limit = 50): Promise<Task[]> {
    const { host, taskId, contextId } = this.#run;
    const { scope } = this.#input;
    const query = { contextId, limit: limit + 1, maxLength: SMALL_LISTED_TASK };
    const { tasks } = await host.storage.use((store) => store.list(scope, query));
    const others = tasks.filter(({ id }) => id !== taskId).slice(0, limit);
    const found: { task: Task; began: number }[] = [];
    await this.#counted(async (memory) => {
      for (const stored of others.reverse()) {
        const record = await host.loader.recordOf(scope, stored);
        if (!record) continue;
        memory.grow(record.bytes);
        const began = await host.loader.createdAt({ ...scope, id: stored.id }, record.createdAt);
        found.push({ task: record.task, began });
      }
    });
    return host.files.show(
      scope,
      found.sort((a, b) => a.began - b.began).map(({ task }) => task),
    );
  }

  async referenced(): Promise<Task[]> {
    const { scope, message } = this.#input;
    const tasks: Task[] = [];
    await this.#counted(async (memory) => {
      for (const id of new Set(message.referenceTaskIds)) {
        const record = await this.#run.host.loader.load({ ...scope, id });
        if (!record) continue;
        memory.grow(record.bytes);
        tasks.push(record.task);
      }
    });
    return this.#run.host.files.show(scope, tasks);
  }

  /** A read counts until the turn is over or reads again, so that reading in a loop does not add up. */
  async #counted(read: (memory: Reservation) => Promise<void>): Promise<void> {
    this.#memory?.release();
    const memory = this.#run.host.memory.reserve();
    this.#memory = memory;
    await read(memory).finally(() => this.#lifetime.own(memory));
  }
}
