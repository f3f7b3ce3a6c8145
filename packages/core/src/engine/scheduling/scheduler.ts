import type { Message, Task } from "@a2a/protocol";
import type { TaskKey } from "../../store/contract.ts";
import type { Lazy } from "../../util/lazy.ts";
import { without } from "../../util/without.ts";
import type { LiveTask } from "../live/live-task.ts";
import { DuplicateMessage, TaskHasEnded } from "../live/refusals.ts";
import type { Storage } from "../log/storage.ts";
import type { TurnInput } from "../turn/input.ts";
import type { RunningTurns } from "./running-turns.ts";
import type { Follow, Taken, TaskScheduler } from "./task-scheduler.ts";

type LazyTaskEngine = Pick<Lazy<{ scheduler: TaskScheduler }>, "use">;

/** Decides whether and when a message gets a turn. */
export class Scheduler {
  readonly #storage: Storage;
  readonly #turns: RunningTurns;
  readonly #taskEngine: LazyTaskEngine;
  /** First messages that have not been answered yet, so that their repeats can wait for them. */
  #unanswered = new Map<string, Promise<Taken<unknown>>>();

  constructor(storage: Storage, turns: RunningTurns, taskEngine: LazyTaskEngine) {
    this.#storage = storage;
    this.#turns = turns;
    this.#taskEngine = taskEngine;
  }

  /** Starts a turn, unless the message is a repeat. */
  async send<T>(input: TurnInput, follow: Follow<T>): Promise<Taken<T>> {
    const { scope, message } = input;
    let taskId = await this.#taskThatTook(input);
    if (!taskId) {
      try {
        const id = message.taskId;
        return await (id
          ? this.#taskEngine.use(({ scheduler }) => scheduler.followUp(input, { ...scope, id }, follow))
          : this.#firstTurnOnce(input, follow));
      } catch (error) {
        if (error instanceof DuplicateMessage) taskId = error.taskId;
        // A repeat that waited behind its original may find that the original has ended the task.
        else if (error instanceof TaskHasEnded) taskId = await this.#taskThatTook(input);
        if (!taskId) throw error;
      }
    }
    return this.follow({ ...scope, id: taskId }, follow);
  }

  /** Follows a task from where it now stands. */
  follow<T>(key: TaskKey, follow: Follow<T>): Promise<{ key: TaskKey; followed: T }> {
    return this.#taskEngine.use(({ scheduler }) => scheduler.follow(key, follow));
  }

  #taskThatTook({ scope, receipt }: TurnInput): Promise<string | undefined> | undefined {
    return receipt && this.#storage.use((store) => store.findReceipt(scope, receipt.id));
  }

  /** Until its first act a turn has no receipt in the store, so repeats are caught here. */
  #firstTurnOnce<T>(input: TurnInput, follow: Follow<T>): Promise<Taken<T>> {
    if (!input.receipt) return this.#firstTurn(input, follow);
    const { tenant, owner } = input.scope;
    const name = `${tenant.length},${owner.length},${tenant}${owner}${input.receipt.id}`;
    const original = this.#unanswered.get(name);
    if (original)
      return original.then<Taken<T>>((taken) => ("reply" in taken ? taken : this.follow(taken.key, follow)));
    const taken = this.#firstTurn(input, follow);
    const forget = (): void => {
      this.#unanswered = without(this.#unanswered, name);
    };
    this.#unanswered.set(name, taken);
    taken.then(forget, forget);
    return taken;
  }

  #firstTurn<T>(input: TurnInput, follow: Follow<T>): Promise<Taken<T>> {
    return new Promise((resolve, refused) => {
      const replied = (reply: Message): void => resolve({ reply });
      const tasked = (task: LiveTask, created: Task): void => {
        try {
          resolve({ key: task.key, followed: follow(task, created) });
        } catch (error) {
          refused(error);
        }
      };
      this.#turns.start(input, { sender: { replied, tasked, refused } }, this.#turns.admit(input));
    });
  }
}
