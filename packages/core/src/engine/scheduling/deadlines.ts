import { isTerminal } from "@a2a/protocol";
import type { ContextStore } from "../../store/contexts.ts";
import type { Lifetime } from "../../util/lifetime.ts";
import { DEADLINE_LEASE, deadlineLease } from "../live/batch.ts";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { type TaskHost, ticketId } from "../turn/host.ts";
import type { Invocation } from "../turn/input.ts";
import { inputAgain, turnStart } from "../turn/start.ts";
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
    const context = { ...scope, contextId: ids.contextId };
    const ticket = { id: ticketId(key.id, id), runId: id, taskId: key.id };
    const { context: rule } = this.#host.agent;
    const interrupts = typeof rule === "object" && rule.whenBusy === "interrupt";
    if (interrupts) {
      // No message came, so this run must not interrupt a turn. It takes its place only in a free context.
      const place = await this.#contexts((all) => all.enter(context, ticket, this.#host.leaseMs, 1));
      if (!place.entered && !place.holder.lapsed) return putOff(RETRY_MS);
    }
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
      if (begun) this.#turns.start(input, { task, id, recovered: false }, slot);
    } finally {
      if (!begun) slot?.close();
      if (!begun && interrupts) await this.#contexts((all) => all.leave(context, ticket));
    }
  }

  #contexts<T>(action: (contexts: ContextStore) => Promise<T>): Promise<T> {
    return this.#host.storage.use((store) => action(store.contexts as ContextStore));
  }
}
