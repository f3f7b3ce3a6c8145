import type { Message, Task } from "@a2a/protocol";
import type { TaskKey } from "../../store/contract.ts";
import { KeyedQueue } from "../../util/keyed-queue.ts";
import { scoped } from "../../util/lifetime.ts";
import type { LiveTask } from "../live/live-task.ts";
import type { TaskHost } from "../turn/host.ts";
import type { TurnInput } from "../turn/input.ts";
import { inputAgain } from "../turn/start.ts";
import { FollowUp } from "./follow-up.ts";
import { type RunningTurns, shuttingDown } from "./running-turns.ts";

/**
 * Called at the moment that a task has taken a message, before it changes again. `created` is a new task
 * as its first entry has it. To use the task past the call, keep it for a lifetime.
 */
export type Follow<T> = (task: LiveTask, created?: Task) => T;

/** How a message was taken: with a direct reply, or by a task. */
export type Taken<T> = { reply: Message } | { key: TaskKey; followed: T };

/** Schedules the calls that come to a task which exists. */
export class TaskScheduler {
  /** Follow-ups whose turns have yet to begin. */
  waitingFollowUps = 0;
  readonly #host: TaskHost;
  readonly #turns: RunningTurns;
  readonly #historyMessages: number;
  readonly #followUps = new KeyedQueue();

  constructor(host: TaskHost, turns: RunningTurns, historyMessages: number) {
    this.#host = host;
    this.#turns = turns;
    this.#historyMessages = historyMessages;
  }

  /** Follows a task from where it now stands. */
  follow<T>(key: TaskKey, follow: Follow<T>): Promise<{ key: TaskKey; followed: T }> {
    return this.#host.tasks.use(key, async (task) => {
      if (this.#turns.phase === "closed") task.fail(shuttingDown());
      return { key, followed: follow(task) };
    });
  }

  /** Starts a turn once those before it have ended. */
  followUp<T>(input: TurnInput, key: TaskKey, follow: Follow<T>): Promise<Taken<T>> {
    return scoped(async (waiting) => {
      const slot = this.#turns.admit(input);
      let followUp: FollowUp;
      this.waitingFollowUps++;
      try {
        followUp = new FollowUp(
          this.#host,
          await this.#host.tasks.open(key, waiting),
          input,
          this.#historyMessages,
        );
        await this.#followUps.enter(key.id, waiting);
        await followUp.begin();
      } catch (error) {
        slot.close();
        throw error;
      } finally {
        this.waitingFollowUps--;
      }
      const { task, id, context } = followUp;
      const given = task.record.turn?.pause ? inputAgain(task.record, input) : input;
      // The function's first act is committed later than this, so the follower misses nothing.
      this.#turns.start(given, { task, id, context, recovered: false }, slot);
      return { key, followed: follow(task) };
    });
  }
}
