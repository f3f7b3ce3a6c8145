import { A2AError } from "@a2a/protocol";
import { LONGEST_TIMER_MS } from "@a2a/protocol/wire";
import type { Turn } from "../../agent/turn.ts";
import { publicError } from "../../failures.ts";
import { overLimit } from "../../limits.ts";
import type { Lazy } from "../../util/lazy.ts";
import { Lifetime } from "../../util/lifetime.ts";
import { inBackground } from "../../util/timers.ts";
import type { TaskRecord } from "../log/record.ts";
import { callAgent } from "./call-agent.ts";
import { GivenTask } from "./given-task.ts";
import { GivenTurn } from "./given-turn.ts";
import { HeldActs } from "./held-acts.ts";
import type { RunHost } from "./host.ts";
import type { TurnInput } from "./input.ts";
import type { Run } from "./run.ts";
import type { Runner } from "./runner.ts";
import type { Beginning, Begun, Sender } from "./start.ts";
import { failure, type Outcome, stopReasonOf, type TurnState } from "./state.ts";
import type { ActingRun, TaskRun } from "./task-run.ts";

/** The task engine, as a run needs it. */
interface TaskSide {
  taskRun(run: Run, begun: Begun | undefined): TaskRun;
}

export interface TurnRunHost extends RunHost {
  readonly taskEngine: Pick<Lazy<TaskSide>, "loaded" | "load">;
}

/** One call of the agent's function, from its start until `end`. */
export class TurnRun implements ActingRun {
  readonly host: TurnRunHost;
  readonly input: TurnInput;
  readonly contextId: string;
  /** Whether a crash or a handover cut an earlier run short. */
  readonly recovered: boolean;
  readonly beganAt: number = performance.now();
  /** Set if this run only queues its turn, for a worker's run to call the agent. */
  readonly runner: Runner | undefined;
  /** Holds what the function uses, and closes when it returns, pauses or runs out of time. */
  readonly slot: Lifetime;
  /** Closes when the run has ended and its ending is stored. The function may still be running. */
  readonly lifetime = new Lifetime();
  readonly done: Promise<void> = new Promise((resolve) => this.lifetime.defer(resolve));
  state: TurnState = { phase: "running" };
  /** What has `task.state`, which the agent may assign to. */
  stateHolder: { state: Record<string, unknown> } = { state: {} };
  /** Set once the run has used the store. */
  taskRun: TaskRun | undefined;
  readonly #id: string | undefined;
  #taskId: string | undefined;
  /** Until it has its answer. */
  #sender: Sender | undefined;
  #held: HeldActs | undefined;
  #controller: AbortController | undefined;

  constructor(host: TurnRunHost, input: TurnInput, beginning: Beginning, slot: Lifetime) {
    const begun = "task" in beginning ? beginning : undefined;
    this.host = host;
    this.input = input;
    this.slot = slot;
    this.#sender = "sender" in beginning ? beginning.sender : undefined;
    this.#id = begun?.id;
    this.#taskId = begun?.task.key.id;
    this.recovered = begun?.recovered ?? false;
    this.runner = begun?.claimed ? undefined : host.runner;
    this.contextId = begun?.task.record.task.contextId ?? input.message.contextId ?? crypto.randomUUID();
    // Only the task engine begins a turn in a log, so it has loaded.
    if (begun) this.#taskRunOn(host.taskEngine.loaded as TaskSide, begun);
  }

  /** A first turn goes by its task's id. */
  get id(): string {
    return this.#id ?? this.taskId;
  }

  get taskId(): string {
    this.#taskId ??= crypto.randomUUID();
    return this.#taskId;
  }

  get scope(): TurnInput["scope"] {
    return this.input.scope;
  }

  get record(): TaskRecord | undefined {
    return this.taskRun?.record;
  }

  get open(): boolean {
    return this.state.phase === "running";
  }

  get outcome(): Outcome | undefined {
    return this.state.phase === "ended" ? this.state.outcome : undefined;
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    const reason = stopReasonOf(this.state);
    if (reason) this.#controller.abort(reason);
    return this.#controller.signal;
  }

  /** Set while acts wait for the task engine to load. */
  get heldActs(): Promise<void> | undefined {
    return this.#held?.pending;
  }

  /** Calls the agent. */
  async run(): Promise<void> {
    const { around, agent, memory } = this.host;
    const { runner, slot } = this;
    this.lifetime.defer(() => {
      if (this.outcome?.kind === "paused") slot.close();
      // A function that ignores its signal keeps the task in memory.
      else if (!slot.closed && this.record) slot.own(memory.reserve()).charge(this.record.bytes);
    });
    try {
      this.taskRun?.checkOwnership();
      const context = runner || agent.context ? await this.withTask((run) => run.takePlace()) : undefined;
      this.throwIfStopped();
      if (this.open && !runner) {
        this.#limitTime();
        const turn = new GivenTurn(this, new GivenTask(this), context);
        await (around ? around(this, turn, () => this.#answer(turn)) : this.#answer(turn));
      }
    } catch (error) {
      if (!stopReasonOf(this.state)) await this.#threw(error);
    }
    slot.close();
    this.end({ kind: "finished" });
  }

  /** Carries out what needs the store, in the order of the calls. That is at once, unless the task engine has yet to load. */
  withTask<T>(act: (run: TaskRun) => Promise<T>): Promise<T> {
    const { taskEngine } = this.host;
    if (taskEngine.loaded && !this.heldActs) return act(this.#taskRunOn(taskEngine.loaded));
    this.#held ??= new HeldActs(
      taskEngine.load().then((loaded) => this.#taskRunOn(loaded)),
      (error) => void this.#threw(error),
    );
    return this.#held.hold(act);
  }

  /** The one way in which a run ends. The first outcome wins. */
  end(outcome: Outcome): void {
    if (this.state.phase === "ended") return;
    // They came first, and may make the task that is to be given this ending.
    if (this.heldActs) return void this.heldActs.then(() => this.end(outcome));
    this.state = { phase: "ended", outcome };
    if ("reason" in outcome) {
      this.taskRun?.work.abandon(outcome.reason);
      this.#controller?.abort(outcome.reason);
    }
    const finish = (): void => {
      const sender = this.takeSender();
      if (outcome.kind === "replied") sender?.replied(outcome.reply);
      else sender?.refused(stopReasonOf(this.state));
      this.lifetime.close();
    };
    const left = this.taskRun?.leave(outcome);
    if (left) void left.then(finish);
    else finish();
  }

  throwIfStopped(): void {
    const reason = stopReasonOf(this.state);
    if (reason) throw reason;
  }

  takeSender(): Sender | undefined {
    const sender = this.#sender;
    this.#sender = undefined;
    return sender;
  }

  #taskRunOn(engine: TaskSide, begun?: Begun): TaskRun {
    this.taskRun ??= engine.taskRun(this, begun);
    return this.taskRun;
  }

  #limitTime(): void {
    const { slot } = this;
    const { turnMs } = this.host;
    const timeUp = (): void => {
      slot.close();
      this.end(
        failure(
          overLimit("turnMs", new A2AError("Timeout", `The turn passed its time limit of ${turnMs} ms.`)),
        ),
      );
    };
    const deadline = inBackground(setTimeout(timeUp, Math.min(turnMs, LONGEST_TIMER_MS)));
    slot.defer(() => clearTimeout(deadline));
  }

  async #answer(turn: Turn): Promise<void> {
    const reply = await callAgent(this, turn);
    const context = this.taskRun?.context;
    if (reply && context) await context.saveReply(reply);
    if (reply) this.end({ kind: "replied", reply });
    else await this.taskRun?.saveLateChanges();
  }

  async #threw(error: unknown): Promise<void> {
    // An act that was not awaited may still be on its way, and it came first.
    while (this.heldActs) await this.heldActs;
    this.taskRun?.work.flush();
    await this.taskRun?.earlierWrites();
    if (error && error === stopReasonOf(this.state)) return;
    const shown = publicError(error, this.host.report, { taskId: this.taskRun?.task?.key.id });
    if (this.open) this.end(failure(shown, shown === error));
  }
}
