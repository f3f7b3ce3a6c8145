import { A2AError, isTerminal } from "@a2a/protocol";
import type { Lifetime } from "../../util/lifetime.ts";
import { DEADLINE_LEASE, deadlineLease } from "../live/batch.ts";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { isStoreFailure } from "../log/storage.ts";
import type { ContextHold, TaskHost } from "../turn/host.ts";
import type { Invocation } from "../turn/input.ts";
import { inputAgain, turnStart } from "../turn/start.ts";
import type { Outcome } from "../turn/state.ts";
import type { Admission } from "./admission.ts";
import type { RunningTurns } from "./running-turns.ts";

/** How soon a question's timeout tries again for a context that is busy. */
const RETRY_MS = 1000;

/** Ends waits that have lasted too long: a detached task fails, and a paused turn runs again to be told. */
export class Deadlines {
  readonly #host: TaskHost;
  readonly #turns: RunningTurns;
  readonly #admission: Admission;

  constructor(host: TaskHost, turns: RunningTurns, admission: Admission) {
    this.#host = host;
    this.#turns = turns;
    this.#admission = admission;
  }

  /** The lease that stands for the task's deadline has lapsed. */
  async reached(task: LiveTask, invocation: Invocation): Promise<void> {
    const { key, record } = task;
    const { deadline, turnId } = record.head;
    const lease = deadlineLease(record.head);
    if (!lease || deadline === undefined || turnId !== undefined) return;
    const putOff = (ms: number): Promise<void> =>
      this.#host.storage.use((store) => store.renewLeases([{ key, leaseId: DEADLINE_LEASE }], ms), key.id);
    // It is further off than one lease can last, or the store's clock is ahead of ours.
    if (Date.now() < deadline) return putOff(lease.ttlMs);
    const ids = { taskId: key.id, contextId: record.task.contextId };
    const write = (entries: LogEntry[]): Promise<boolean> =>
      task.write({
        plan: (head) =>
          head.deadline === deadline && !head.turnId && !isTerminal(head.state) ? entries : [],
      });
    if (!record.paused) {
      await write([statusEntry(ids, "TASK_STATE_FAILED", "The task was not finished in time.")]);
      return;
    }

    const { id: _, ...scope } = key;
    const input = inputAgain(record, { ...invocation, scope, request: { user: record.paused.pause?.user } });
    const id = crypto.randomUUID();
    const { context: rule } = this.#host.agent;
    let context: ContextHold | undefined;
    if (typeof rule === "object" && rule.whenBusy === "interrupt") {
      const claim = { key, contextId: ids.contextId, turnId: id, runId: id, receiptId: undefined };
      try {
        context = await this.#host.enterContext?.({ ...claim, recovered: false, timedOut: true }, this.#host);
      } catch (error) {
        if (error instanceof A2AError && error.kind === "RateLimited") return putOff(RETRY_MS);
        throw error;
      }
    }
    let outcome: Outcome | undefined;
    let slot: Lifetime | undefined;
    let begun = false;
    try {
      slot = this.#admission.readmit(input);
      const turnStarted = { ...turnStart(id, this.#host, input), timedOut: true } as const;
      begun = await write([
        { deadline: null },
        { turnStarted },
        statusEntry(ids, this.#host.runner ? "TASK_STATE_SUBMITTED" : "TASK_STATE_WORKING"),
      ]);
      if (begun) this.#turns.start(input, { task, id, recovered: false, context }, slot);
    } catch (reason) {
      // A commit that failed may have begun the turn all the same, which then needs its place.
      if (isStoreFailure(reason)) outcome = { kind: "dropped", reason };
      throw reason;
    } finally {
      if (!begun) slot?.close();
      if (!begun) await context?.release(outcome);
    }
  }
}
