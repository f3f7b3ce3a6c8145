import type { ErrorHandler } from "../failures.ts";
import { Lazy } from "../util/lazy.ts";
import { within } from "../util/timers.ts";
import type { EngineOptions } from "./options.ts";
import { Admission } from "./scheduling/admission.ts";
import { RunningTurns } from "./scheduling/running-turns.ts";
import { Scheduler } from "./scheduling/scheduler.ts";
import type { TaskEngine } from "./task-engine.ts";
import type { Invocation } from "./turn/input.ts";
import type { TurnRun, TurnRunHost } from "./turn/turn-run.ts";

/** The least that closing waits for remote cancels, which begin only as the drain ends. */
const LAST_CALLS_MS = 1000;

/** Runs one agent's turns and keeps its tasks, in the same way for one process and for many. */
export class Engine {
  readonly taskEngine: Lazy<TaskEngine>;
  readonly scheduler: Scheduler;
  readonly #turns: RunningTurns;
  readonly #report: ErrorHandler;
  #checking: Promise<unknown> | undefined;
  #checkWanted: { invocation: Invocation | undefined } | undefined;

  constructor(options: EngineOptions) {
    const { agent, storage, memory, limits, report, files, runner, observer } = options;
    const taskEngine: Lazy<TaskEngine> = new Lazy(async () => {
      const { TaskEngine } = await import("./task-engine.ts");
      return new TaskEngine({ options, host, turns, admission, scheduler: this.scheduler });
    });
    const host: TurnRunHost = {
      agent,
      taskEngine,
      storage,
      memory,
      report,
      files,
      runner,
      turnMs: limits.turnMs,
      around: observer?.turn,
      watcher: observer,
    };
    const admission = new Admission(limits, memory);
    const turns = new RunningTurns(host, admission);
    this.taskEngine = taskEngine;
    this.scheduler = new Scheduler(storage, turns, taskEngine);
    this.#turns = turns;
    this.#report = report;
  }

  get runs(): TurnRun[] {
    return this.#turns.runs;
  }

  /**
   * Catches up on missed commits and, under `invocation` if there is one, takes over lapsed turns and
   * deadlines. Failures are reported where they occur.
   */
  async check(invocation: Invocation | undefined): Promise<void> {
    this.#checkWanted = { invocation: invocation ?? this.#checkWanted?.invocation };
    this.#checking ??= this.#checkWhileWanted();
    await this.#checking;
  }

  /** Lets running turns finish for up to `drainMs`, then interrupts the rest and ends every stream. */
  async close(drainMs: number): Promise<void> {
    const deadline = Date.now() + drainMs;
    const turns = this.#turns;
    turns.phase = "draining";
    await within(
      drainMs,
      Promise.resolve(this.#checking).then(() => turns.drained()),
    );
    await turns.interruptAll();
    // A takeover that was under way hands its turn straight back.
    if (this.#checking)
      await within(
        LAST_CALLS_MS,
        this.#checking.then(() => turns.drained()),
      );
    const unfinished = this.taskEngine.loaded?.close();
    if (unfinished) await within(Math.max(LAST_CALLS_MS, deadline - Date.now()), unfinished);
  }

  /** A check that is under way may have looked already, so one that is asked for meanwhile follows it. */
  async #checkWhileWanted(): Promise<void> {
    do {
      const invocation = this.#checkWanted?.invocation;
      this.#checkWanted = undefined;
      await this.taskEngine
        .use((loaded) => loaded.check(invocation))
        .catch((error) => this.#report(error, {}));
    } while (this.#checkWanted && this.#turns.phase === "open");
    this.#checking = undefined;
  }
}
