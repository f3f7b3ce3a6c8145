import { A2AError } from "@a2a/protocol";
import { LONGEST_TIMER_MS } from "@a2a/protocol/wire";
import type { Lifetime } from "../../util/lifetime.ts";
import { inBackground, within } from "../../util/timers.ts";
import { without } from "../../util/without.ts";
import type { TurnInput } from "../turn/input.ts";
import type { Beginning } from "../turn/start.ts";
import { failure } from "../turn/state.ts";
import { TurnRun, type TurnRunHost } from "../turn/turn-run.ts";
import type { Admission } from "./admission.ts";

/** Closing stops waiting for the store once no ending has been stored for this long. */
const PATIENCE_MS = 1000;

export const shuttingDown = (): A2AError =>
  new A2AError("Unavailable", "The server is shutting down.", { retryAfter: 1 });

/** The most that is kept, of a host's time for an invocation, for storing a handover. */
const HANDOVER_MS = 5000;

/**
 * Hands a turn over before its host kills it. A run that finished no step counts as a recovery, since
 * the next would otherwise do the same, for good.
 */
function handOverBy(deadline: number, run: TurnRun): void {
  const stepsOf = (): number => run.record?.turn?.steps.length ?? 0;
  const [left, stepsBefore] = [deadline - Date.now(), stepsOf()];
  const handOver = (): void => {
    if (run.heldActs) return void run.heldActs.then(handOver);
    const task = run.taskRun?.task;
    if (!task || !run.open) return;
    const reason = new A2AError(
      "Unavailable",
      "The host's time is up. The task goes on with the next request.",
      { retryAfter: 1 },
    );
    run.end({ kind: "handedOver", reason, stalled: stepsOf() === stepsBefore });
    // Those who follow it here come back with a new request, which takes the turn over.
    run.lifetime.defer(() => task.fail(reason));
  };
  const timer = inBackground(
    setTimeout(handOver, Math.min(left - Math.min(HANDOVER_MS, left / 5), LONGEST_TIMER_MS)),
  );
  run.lifetime.defer(() => clearTimeout(timer));
}

/** Runs turns in this process, until it closes. */
export class RunningTurns {
  phase: "open" | "draining" | "closed" = "open";
  readonly #host: TurnRunHost;
  readonly #admission: Admission;
  #runs = new Set<TurnRun>();

  constructor(host: TurnRunHost, admission: Admission) {
    this.#admission = admission;
    this.#host = host;
  }

  get runs(): TurnRun[] {
    return [...this.#runs];
  }

  /** Gives a new turn its slot, or throws. */
  admit(input: TurnInput): Lifetime {
    if (this.phase !== "open") throw shuttingDown();
    return this.#admission.admit(input);
  }

  /** Calls the agent's function. `slot` is what admission gave the turn. */
  start(input: TurnInput, beginning: Beginning, slot: Lifetime): void {
    const run = new TurnRun(this.#host, input, beginning, slot);
    this.#runs.add(run);
    run.lifetime.defer(() => {
      this.#runs = without(this.#runs, run);
    });
    if (this.#host.watcher)
      run.lifetime.defer(() => this.#host.watcher?.failed((run.outcome as { reason?: unknown }).reason));
    input.waitUntil?.(run.done);
    if (this.phase === "closed") this.#interrupt(run);
    if (input.deadline !== undefined && this.#host.agent.recovery === "resume")
      handOverBy(input.deadline, run);
    void run.run();
  }

  /** Resolves when no turn runs. */
  async drained(): Promise<void> {
    // A follow-up that was waiting can start as another turn ends.
    while (this.#runs.size > 0) await Promise.all([...this.#runs].map((run) => run.done));
  }

  /** Hands every turn over or fails it. An ending that the store does not take is left to recovery. */
  async interruptAll(): Promise<void> {
    this.phase = "closed";
    for (const run of [...this.#runs]) this.#interrupt(run);
    for (let left = Number.POSITIVE_INFINITY; this.#runs.size > 0 && this.#runs.size < left; ) {
      left = this.#runs.size;
      await within(PATIENCE_MS, this.drained());
    }
  }

  #interrupt(run: TurnRun): void {
    const reason = new A2AError("Unavailable", "The server shut down while working on this task.", {
      retryAfter: 1,
    });
    run.end(
      run.runner || this.#host.agent.recovery === "resume" ? { kind: "handedOver", reason } : failure(reason),
    );
  }
}
