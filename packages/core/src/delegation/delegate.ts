import { A2AError, type Content, isInterrupted, isSettled, isTerminal } from "@a2a/protocol";
import type { DelegatedInput, DelegateOptions, RemoteAgent } from "../agent/remote.ts";
import { partsFrom } from "../engine/log/content.ts";
import type { Delegation, LogEntry } from "../engine/log/entries.ts";
import type { TaskRecord } from "../engine/log/record.ts";
import type { TaskRunView } from "../engine/turn/host.ts";
import { askIdOf } from "../engine/turn/questions.ts";
import { inBackground } from "../util/timers.ts";
import { followPastAuth } from "./follow-past-auth.ts";
import { Mirror, settledEntry } from "./mirror.ts";
import { answer, type RemoteCall, rejoin, start } from "./remote-events.ts";
import { cancelRemoteTask, forget, PATIENCE_MS, remember } from "./remote-tasks.ts";

// Loaded on demand, by the first `task.delegate`.

/** The remote is not read while this many entries wait to be stored. */
const MAX_UNSTORED = 64;

const refusesContent = (error: unknown): error is A2AError =>
  error instanceof A2AError && (error.kind === "InvalidParams" || error.kind === "ContentTypeNotSupported");

/** Carries one turn's share of a remote task into our own. */
class Relay {
  readonly #run: TaskRunView;
  readonly #record: TaskRecord;
  readonly #call: RemoteCall;
  readonly #reading = new AbortController();
  readonly #turn: number;
  readonly #firstTurn: number;
  readonly #mirror: Mirror;
  #link: Delegation | undefined;
  /** Our task at another remote. It is kept until this one answers, since the agent may fall back on it. */
  #replaced: Delegation | undefined;

  constructor(run: TaskRunView, turn: number, call: Pick<RemoteCall, "remote" | "parts" | "options">) {
    this.#run = run;
    this.#record = run.record as TaskRecord;
    this.#turn = turn;
    const { delegation, task } = this.#record;
    const shown = task.history?.[turn - 1];
    this.#call = { ...call, messageId: `${run.taskId}-${turn}`, shown, signal: this.#reading.signal };
    if (delegation?.agent === call.remote.card.name) this.#adopt(delegation);
    else this.#replaced = delegation;
    this.#firstTurn = this.#link?.firstTurn ?? turn;
    const prefix = `delegated-${this.#firstTurn}-`;
    this.#mirror = new Mirror(run, task, prefix);
    if (this.#link) run.work.earlier?.artifacts.keepAll(prefix);
  }

  async carry(): Promise<void> {
    const run = this.#run;
    let patience: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => {
      // A task that the remote has yet to name could not be canceled, so its first event is awaited.
      patience = inBackground(setTimeout(() => this.#reading.abort(), this.#link ? 0 : PATIENCE_MS));
    };
    run.signal.addEventListener("abort", stop);
    try {
      await this.#copyEvents();
      if (run.open) await this.#conclude();
    } catch (cause) {
      if (run.open) await this.#failWith(cause);
    } finally {
      run.signal.removeEventListener("abort", stop);
      clearTimeout(patience);
    }
  }

  async #copyEvents(): Promise<void> {
    const run = this.#run;
    const call = this.#call;
    const link = this.#link;
    const events = link ? (link.turn === this.#turn ? rejoin : answer)(call, link) : start(call);
    let unstored = 0;
    for await (const event of events) {
      if (this.#replaced) run.host.finishLater(cancelRemoteTask(run.host, run.taskId, this.#replaced));
      this.#replaced = undefined;
      const entries = this.#mirror.entriesFor(event);
      const update = event.statusUpdate ?? event.artifactUpdate;
      const ids = event.task ? { taskId: event.task.id, contextId: event.task.contextId } : update;
      // The stream of a follow-up may open with the last turn's question, before the answer is taken.
      const stale = link && event.task && isInterrupted(event.task.status.state);
      if (ids && !stale && this.#link?.turn !== this.#turn) entries.unshift(this.#linkTo(ids));
      if (!run.open) return;
      if (entries.length === 0) continue;
      // Not awaited one by one, so that a burst of chunks is one commit. A failure stops the turn.
      const written = run.write(entries);
      written.catch(() => {});
      unstored += entries.length;
      if (unstored < MAX_UNSTORED) continue;
      await written;
      unstored = 0;
    }
  }

  #linkTo({ taskId, contextId }: { taskId: string; contextId: string }): LogEntry {
    const agent = this.#call.remote.card.name;
    const delegation = { agent, taskId, contextId, turn: this.#turn, firstTurn: this.#firstTurn };
    this.#adopt(delegation);
    return { delegation };
  }

  #adopt(link: Delegation): void {
    const { remote, options } = this.#call;
    const { headers, extensions } = options;
    this.#link = link;
    remember(this.#run.host, this.#run.taskId, { remote, taskId: link.taskId, headers, extensions });
  }

  #conclude(): Promise<void> {
    const run = this.#run;
    const { status } = this.#mirror;
    if (!status || !isSettled(status.state)) throw new Error("Its stream ended before its task did.");
    const last = settledEntry(run, status.state, status.message?.parts, askIdOf(status.message));
    if (status.state === "TASK_STATE_AUTH_REQUIRED" && this.#link)
      followPastAuth(run, this.#call, this.#link, this.#mirror);
    if (!isTerminal(status.state)) return run.write([last]);
    forget(run.host, run.taskId);
    return run.write([{ delegation: null }, last]);
  }

  async #failWith(cause: unknown): Promise<void> {
    const run = this.#run;
    if (this.#link && !this.#mirror.status && refusesContent(cause)) {
      // The remote's task still waits, so one bad answer need not cost the work so far.
      const note = `The agent that does this work refused the answer. ${cause.message}`;
      return run.write([settledEntry(run, "TASK_STATE_INPUT_REQUIRED", note, askIdOf(this.#call.shown))]);
    }
    // Not an A2AError, which our caller would take to be about its own call.
    throw new Error(`Delegation to ${JSON.stringify(this.#call.remote.card.name)} failed.`, { cause });
  }
}

/** See `TurnTask.delegate`. */
export async function delegate(
  run: TaskRunView,
  remote: RemoteAgent,
  input: DelegatedInput,
  options: DelegateOptions = {},
): Promise<void> {
  if (typeof remote?.stream !== "function") {
    throw new TypeError("task.delegate needs a remote agent, such as the result of `await connect(url)`.");
  }
  const parts = partsFrom(typeof input === "object" && "parts" in input ? input.parts : (input as Content));
  if (parts.length === 0) throw new TypeError("task.delegate needs content to send.");
  // Our task is stored first, so that no remote work is without one.
  await run.write([]);
  const { record } = run;
  if (!run.open || !record?.turn) return;
  const work = new Relay(run, record.turn.messageIndex, { remote, parts, options }).carry();
  run.host.finishLater(
    work.then(
      () => cancelIfLeftRunning(run, record),
      () => {},
    ),
  );
  return work;
}

async function cancelIfLeftRunning(run: TaskRunView, record: TaskRecord): Promise<void> {
  // The engine cancels a stored link as it ends the task, but the remote may have been named too late for that.
  if (!run.signal.aborted && record.delegation) return;
  await run.done;
  // A turn that was handed over has not ended its task, and its next runner rejoins the remote's.
  if (isTerminal(record.head.state)) await cancelRemoteTask(run.host, run.taskId);
}
