import { A2AError } from "@a2a/protocol";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { isStoreFailure } from "../log/storage.ts";
import { type TaskHost, ticketId } from "../turn/host.ts";
import type { Invocation } from "../turn/input.ts";
import type { Job } from "../turn/runner.ts";
import { inputAgain } from "../turn/start.ts";
import type { Admission } from "./admission.ts";
import type { RunningTurns } from "./running-turns.ts";

/** A worker's side of a runner: claims queued turns, and runs them here. */
export class Jobs {
  readonly #host: TaskHost;
  readonly #turns: RunningTurns;
  readonly #admission: Admission;
  /** Each ends a job. */
  readonly #unfinished = new Set<() => void>();

  constructor(host: TaskHost, turns: RunningTurns, admission: Admission) {
    this.#host = host;
    this.#turns = turns;
    this.#admission = admission;
  }

  /** A job that is not begun stays queued in the log, and its lease has it enqueued again. */
  async run(agentId: string, { agent, taskId, turnId }: Job): Promise<void> {
    const { storage, tasks, report } = this.#host;
    try {
      if (agent !== agentId)
        throw new Error(`It is for the agent "${agent}", not "${agentId}". Give each agent its own queue.`);
      const key = await storage.use((store) => store.locate(agentId, taskId), taskId);
      if (!key) throw new Error("Its task was deleted, or is in another store than this worker's.");
      const claimed = await tasks.use(key, (task) => this.claim(task, turnId));
      await claimed?.finished;
    } catch (cause) {
      if (!isStoreFailure(cause))
        report(new Error("A queued turn could not be begun.", { cause }), { taskId });
    }
  }

  /** The claim gives the turn a new id, so of all the copies of a job only one runs. */
  async claim(
    task: LiveTask,
    queuedId: string,
    invocation?: Invocation,
  ): Promise<{ finished: Promise<void> } | undefined> {
    const { turn, head, task: stored } = task.record;
    if (!turn?.queued || head.turnId !== queuedId) {
      if (turn?.id !== queuedId) await this.#leaveContext(task, queuedId);
      return undefined;
    }
    if (this.#turns.phase !== "open") return undefined;
    const ids = { taskId: stored.id, contextId: stored.contextId };
    const write = (...entries: LogEntry[]): Promise<boolean> =>
      task.write({ plan: (now) => (now.turnId === queuedId ? entries : []) });
    const { id: _, ...scope } = task.key;
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    // Only a turn whose ticket was lost waits here. It ends its job, since the holder's may be queued behind it.
    const input = inputAgain(task.record, {
      ...invocation,
      scope,
      request: turn.request ?? {},
      waits: finish,
    });
    const beginning = { task, id: crypto.randomUUID(), recovered: turn.queued === "again", claimed: true };
    // A turn with a context is working once it holds that.
    const starts = head.state === "TASK_STATE_SUBMITTED" && !this.#host.agent.context;
    const working = starts ? [statusEntry(ids, "TASK_STATE_WORKING")] : [];
    try {
      const slot = this.#admission.readmit(input);
      let taken = false;
      try {
        taken = await write({ turnClaimed: { id: beginning.id } }, ...working);
      } finally {
        if (taken) this.#turns.start(input, beginning, slot);
        else slot.close();
      }
      this.#unfinished.add(finish);
      slot.defer(() => {
        this.#unfinished.delete(finish);
        finish();
      });
      return { finished };
    } catch (error) {
      // It will be just as large the next time.
      if (!(error instanceof A2AError && error.kind === "PayloadTooLarge")) throw error;
      await write(statusEntry(ids, "TASK_STATE_FAILED", error.message));
      return undefined;
    }
  }

  /** Ends the jobs whose functions have ignored their signals. */
  close(): void {
    for (const finish of this.#unfinished) finish();
  }

  /** A turn that was canceled in the queue has no run to give up its ticket. */
  async #leaveContext({ key: { id, ...scope }, record }: LiveTask, turnId: string): Promise<void> {
    if (!this.#host.agent.context) return;
    const key = { ...scope, contextId: record.task.contextId };
    const ticket = { id: ticketId(id, turnId), runId: turnId };
    await this.#host.storage.use(async (store) => store.contexts?.leave(key, ticket));
  }
}
