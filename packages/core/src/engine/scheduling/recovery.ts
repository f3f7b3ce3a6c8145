import { A2AError } from "@a2a/protocol";
import type { TurnLease } from "../../store/contract.ts";
import { DEADLINE_LEASE } from "../live/batch.ts";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import type { OpenTurn } from "../log/open-turn.ts";
import { isStoreFailure } from "../log/storage.ts";
import type { TaskHost } from "../turn/host.ts";
import type { Invocation } from "../turn/input.ts";
import { inputAgain } from "../turn/start.ts";
import type { Admission } from "./admission.ts";
import { Deadlines } from "./deadlines.ts";
import type { Jobs } from "./jobs.ts";
import type { Leases } from "./leases.ts";
import type { RunningTurns } from "./running-turns.ts";

const DEFAULT_MAX_RECOVERIES = 3;
const CLAIMS_AT_A_TIME = 200;

const isKind = (error: unknown, kind: string): boolean => error instanceof A2AError && error.kind === kind;

/** Takes over the turns whose leases lapsed: runs each again if the agent allows that, or fails its task. */
export class Recovery {
  readonly #host: TaskHost;
  readonly #turns: RunningTurns;
  readonly #admission: Admission;
  readonly #deadlines: Deadlines;
  readonly #jobs: Jobs;
  readonly #leases: Leases;

  constructor(host: TaskHost, turns: RunningTurns, admission: Admission, jobs: Jobs, leases: Leases) {
    this.#host = host;
    this.#turns = turns;
    this.#admission = admission;
    this.#jobs = jobs;
    this.#leases = leases;
    this.#deadlines = new Deadlines(host, turns, admission);
  }

  async takeOverLapsed(agentId: string, invocation: Invocation): Promise<void> {
    while (this.#turns.phase === "open" && this.#admission.freeSlots > 0) {
      const limit = Math.min(CLAIMS_AT_A_TIME, this.#admission.freeSlots);
      const leases = await this.#leases.claimLapsed(agentId, limit);
      // Our own lease lapses if this process stalls, and claiming it has renewed it.
      const own = new Set(leases.length > 0 ? this.#leases.held.map(({ leaseId }) => leaseId) : []);
      await Promise.all(
        leases.filter(({ leaseId }) => !own.has(leaseId)).map((lease) => this.#takeOver(lease, invocation)),
      );
      if (leases.length < limit) return;
    }
  }

  /** Whatever is not done now is tried again when the lease, which the claim renewed, lapses once more. */
  async #takeOver({ key, leaseId }: TurnLease, invocation: Invocation): Promise<void> {
    try {
      await this.#host.tasks.use(key, (task) =>
        leaseId === DEADLINE_LEASE
          ? this.#deadlines.reached(task, invocation)
          : this.#recover(task, leaseId, invocation),
      );
    } catch (cause) {
      if (isStoreFailure(cause) || isKind(cause, "TaskNotFound")) return;
      this.#host.report(new Error("A turn could not be taken over.", { cause }), { taskId: key.id });
    }
  }

  async #recover(task: LiveTask, leaseId: string, invocation: Invocation): Promise<void> {
    const { turn, task: stored } = task.record;
    if (turn?.queued) return this.#queueAgain(task, turn, leaseId, invocation);
    if (!turn || (!turn.handedOver && this.#leases.lapsesAreInDoubt)) return;
    const write = (entry: LogEntry): Promise<boolean> =>
      task.write({ plan: (head) => (head.turnId === leaseId ? [entry] : []) });
    const fail = async (note: string): Promise<void> => {
      const ids = { taskId: stored.id, contextId: stored.contextId };
      if (await write(statusEntry(ids, "TASK_STATE_FAILED", note)))
        this.#host.watcher?.recovered(stored.id, "failed");
    };

    const { recovery, maxRecoveries = DEFAULT_MAX_RECOVERIES } = this.#host.agent;
    const resumes = recovery === "resume";
    if (!resumes || turn.recoveries >= maxRecoveries) {
      await fail(`The server stopped${resumes ? " repeatedly" : ""} while working on this task.`);
      return;
    }
    try {
      await this.#runAgain(task, turn, write, invocation);
    } catch (error) {
      // It will be just as large the next time.
      if (isKind(error, "PayloadTooLarge"))
        await fail("The server stopped, and the task is too large to go on.");
      throw error;
    }
  }

  /** No run was cut short, so this is no recovery. A handler without a runner takes the turn for itself. */
  async #queueAgain(task: LiveTask, turn: OpenTurn, id: string, invocation: Invocation): Promise<void> {
    if (task.record.head.turnId !== id) return;
    if (!this.#host.runner) return void (await this.#jobs.claim(task, id, invocation));
    const { id: _, ...scope } = task.key;
    const input = inputAgain(task.record, { ...invocation, scope, request: turn.request ?? {} });
    this.#turns.start(input, { task, id, recovered: true }, this.#admission.readmit(input));
  }

  async #runAgain(
    task: LiveTask,
    turn: OpenTurn,
    write: (entry: LogEntry) => Promise<boolean>,
    invocation: Invocation,
  ): Promise<void> {
    const { id: _, ...scope } = task.key;
    const input = inputAgain(task.record, { ...invocation, scope, request: turn.request ?? {} });
    const slot = this.#admission.readmit(input);
    const id = crypto.randomUUID();
    let taken = false;
    try {
      taken = await write({ turnRecovered: { id, queued: this.#host.runner && true } });
      if (taken) this.#host.watcher?.recovered(task.key.id, "resumed");
    } finally {
      if (taken) this.#turns.start(input, { task, id, recovered: true }, slot);
      else slot.close();
    }
  }
}
