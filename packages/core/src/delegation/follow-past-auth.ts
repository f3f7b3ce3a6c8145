import { isSettled, isTerminal, type StreamResponse, type TaskStatus } from "@a2a/protocol";
import { LONGEST_TIMER_MS } from "@a2a/protocol/wire";
import { checkAnswer, completes } from "../engine/acts/output-check.ts";
import type { LiveTask } from "../engine/live/live-task.ts";
import { statusEntry, type TaskIds } from "../engine/log/content.ts";
import type { Delegation, LogEntry } from "../engine/log/entries.ts";
import type { Head } from "../engine/log/head.ts";
import type { TaskHost, TaskRunView } from "../engine/turn/host.ts";
import { askIdOf } from "../engine/turn/questions.ts";
import { Lifetime } from "../util/lifetime.ts";
import { inBackground, within } from "../util/timers.ts";
import { type Mirror, settledEntry } from "./mirror.ts";
import type { RemoteCall } from "./remote-events.ts";
import { forget } from "./remote-tasks.ts";

const AUTH_REQUIRED = "TASK_STATE_AUTH_REQUIRED";
/** A 0.3 server ends a subscription at once while its task waits. */
const RESUBSCRIBE_MS = 1000;
/** Each holds a connection, and many people never sign in. Further tasks wait for their caller's message. */
const MAX_FOLLOWED = 1000;

const followed = new WeakMap<TaskHost, Set<Follower>>();

const wordsOf = (status: TaskStatus | undefined): string => JSON.stringify(status?.message?.parts);

/**
 * Mirrors a remote task that may go on by itself once it is authorized. This runs outside any turn, and
 * gives way to the next one, whose `delegate` takes the remote task up again.
 */
class Follower {
  readonly #host: TaskHost;
  readonly #ids: TaskIds;
  readonly #turnId: string;
  readonly #task: LiveTask;
  readonly #link: Delegation;
  readonly #mirror: Mirror;
  readonly #limitMs: number;
  readonly #reading = new AbortController();
  /** The remote's latest request for authorization. */
  #request: TaskStatus | undefined;
  /** Set while our task shows the remote at work. It fails the task if this process dies meanwhile. */
  #deadline: number | undefined;

  constructor({ host, id, task, taskId, contextId }: TaskRunView, link: Delegation, mirror: Mirror) {
    this.#host = host;
    this.#ids = { taskId, contextId };
    this.#turnId = id;
    this.#task = task as LiveTask;
    this.#link = link;
    this.#mirror = mirror;
    this.#limitMs = Math.min(host.turnMs, LONGEST_TIMER_MS);
    this.#request = mirror.status;
  }

  /** Follows from the end of the turn, for as long as a turn may last. Never rejects. */
  async follow(call: RemoteCall, turnEnded: Promise<void>): Promise<void> {
    const task = this.#task;
    const { signal } = this.#reading;
    const lifetime = new Lifetime();
    const stop = (): void => this.#reading.abort();
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const timer = inBackground(setTimeout(stop, this.#limitMs));
    const stopIfOver = (): void => {
      if (task.failure || !this.#isOurs(task.record.head)) stop();
    };
    task.keepFor(lifetime);
    try {
      await turnEnded;
      task.listen(stopIfOver, lifetime);
      stopIfOver();
      while (!signal.aborted) {
        const { headers, extensions } = call.options;
        for await (const event of call.remote.subscribe(this.#link.taskId, { headers, extensions, signal })) {
          await this.#copy(event);
          if (signal.aborted) break;
        }
        await within(RESUBSCRIBE_MS, stopped);
      }
    } catch (cause) {
      if (!signal.aborted) this.#report(cause);
    }
    clearTimeout(timer);
    lifetime.close();
    await this.#leave().catch((cause) => this.#report(cause));
  }

  #isOurs({ state, turnId, latestTurnId = this.#turnId }: Head): boolean {
    return !isTerminal(state) && turnId === undefined && latestTurnId === this.#turnId;
  }

  async #copy(event: StreamResponse): Promise<void> {
    const entries = this.#mirror.entriesFor(event);
    const { status } = this.#mirror;
    const { head } = this.#task.record;
    if (!status || !isSettled(status.state)) {
      if (head.state === AUTH_REQUIRED) {
        this.#deadline =
          head.deadline === undefined ? Date.now() + this.#limitMs + this.#host.leaseMs : undefined;
        if (!entries[0]?.statusUpdate) entries.unshift(statusEntry(this.#ids, "TASK_STATE_WORKING"));
        if (this.#deadline) entries.unshift({ deadline: this.#deadline });
      }
    } else if (status.state !== AUTH_REQUIRED) {
      await this.#conclude(entries, status);
      return this.#reading.abort();
    } else if (head.state !== AUTH_REQUIRED || wordsOf(status) !== wordsOf(this.#request)) {
      this.#request = status;
      entries.push(...this.#liftDeadline(head), statusEntry(this.#ids, AUTH_REQUIRED, status.message?.parts));
    }
    await this.#write(entries);
  }

  async #conclude(entries: LogEntry[], { state, message }: TaskStatus): Promise<void> {
    const { agent } = this.#host;
    const { head, task } = this.#task.record;
    let last = settledEntry(this.#ids, state, message?.parts, askIdOf(message));
    if (!isTerminal(state)) return this.#write([...entries, ...this.#liftDeadline(head), last]);
    if (agent.output && completes([last])) {
      await checkAnswer(agent.output, task, [...entries, last]).catch((cause) => {
        this.#report(cause);
        last = statusEntry(
          this.#ids,
          "TASK_STATE_FAILED",
          "The answer does not fit the agent's output schema.",
        );
      });
    }
    await this.#write([...entries, { delegation: { ...this.#link, ended: true } }, last]);
    forget(this.#host, this.#ids.taskId);
  }

  async #write(entries: LogEntry[]): Promise<void> {
    await this.#task.write({ plan: (head) => (this.#isOurs(head) ? entries : []) });
  }

  #liftDeadline({ deadline }: Head): LogEntry[] {
    return deadline !== undefined && deadline === this.#deadline ? [{ deadline: null }] : [];
  }

  /** A task that nobody follows must not look at work. It waits again, for a message to take it up. */
  async #leave(): Promise<void> {
    const plan = (head: Head): LogEntry[] => {
      if (isTerminal(head.state)) return [];
      const waits = this.#isOurs(head) && !isSettled(head.state);
      const request = statusEntry(this.#ids, AUTH_REQUIRED, this.#request?.message?.parts);
      return [...this.#liftDeadline(head), ...(waits ? [request] : [])];
    };
    if (plan(this.#task.record.head).length === 0) return;
    // Opened anew, because a handler that is closing has let go of its tasks.
    await this.#host.tasks.use(this.#task.key, (task) => task.write({ plan }));
  }

  #report(cause: unknown): void {
    const problem = `The task of ${JSON.stringify(this.#link.agent)} could not be followed past its authorization.`;
    this.#host.report(new Error(problem, { cause }), { taskId: this.#ids.taskId });
  }
}

/** Call it as a turn ends with its remote task's request for authorization. */
export function followPastAuth(run: TaskRunView, call: RemoteCall, link: Delegation, mirror: Mirror): void {
  const { host } = run;
  const followers = followed.get(host) ?? new Set();
  if (followers.size >= MAX_FOLLOWED) return;
  const follower = new Follower(run, link, mirror);
  followed.set(host, followers.add(follower));
  host.finishLater(follower.follow(call, run.done).then(() => void followers.delete(follower)));
}
