import { isTerminal, type Part } from "@a2a/protocol";
import type { TurnContext } from "../../agent/context.ts";
import type { Scope } from "../../store/contract.ts";
import type { LiveTask } from "../live/live-task.ts";
import { artifactEntry, statusEntry } from "../log/content.ts";
import { endsTurn, type LogEntry } from "../log/entries.ts";
import type { TaskRecord } from "../log/record.ts";
import { isStoreFailure } from "../log/storage.ts";
import { awaitContext } from "./await-context.ts";
import { endedElsewhere, prepareEnding, saveLateState, writeEnding } from "./endings.ts";
import type { ContextHold, TaskHost, TaskRunView } from "./host.ts";
import { OtherTasks } from "./other-tasks.ts";
import { queueTurn } from "./queue-turn.ts";
import type { Run } from "./run.ts";
import { type Begun, creation, newTask, turnStart } from "./start.ts";
import { answerToAct, failure, failureOf, type Outcome, type TurnState } from "./state.ts";
import { TurnActs } from "./turn-acts.ts";
import { TurnWork } from "./turn-work.ts";

/** A run, as what is given to the agent sees it. */
export interface ActingRun extends Run {
  readonly taskRun: TaskRun | undefined;
  readonly heldActs: Promise<void> | undefined;
  withTask<T>(act: (run: TaskRun) => Promise<T>): Promise<T>;
}

/** The side of a run that reads and writes the store. A direct reply needs none, unless it has a context. */
export class TaskRun implements TaskRunView {
  readonly host: TaskHost;
  readonly scope: Scope;
  readonly contextId: string;
  readonly recovered: boolean;
  readonly done: Promise<void>;
  readonly work: TurnWork;
  readonly acts: TurnActs;
  /** Set once the task exists or is being made. */
  task: LiveTask | undefined;
  context: ContextHold | undefined;
  readonly #run: Run;
  /** What is to be stored with the task, if the turn makes one. */
  #memos: LogEntry[] = [];
  #others: OtherTasks | undefined;

  constructor(host: TaskHost, run: Run, begun: Begun | undefined) {
    this.host = host;
    this.scope = run.scope;
    this.contextId = run.contextId;
    this.recovered = run.recovered;
    this.done = run.done;
    this.context = begun?.context;
    this.#run = run;
    if (begun) this.#attach(begun.task);
    this.work = new TurnWork(this, run);
    this.acts = new TurnActs(this, this.work);
  }

  get id(): string {
    return this.#run.id;
  }

  get taskId(): string {
    return this.#run.taskId;
  }

  get record(): TaskRecord | undefined {
    return this.task?.record;
  }

  get open(): boolean {
    return this.#run.open;
  }

  get outcome(): Outcome | undefined {
    return this.#run.outcome;
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }

  get others(): OtherTasks {
    this.#others ??= new OtherTasks(this, this.#run.input, this.#run.slot);
    return this.#others;
  }

  end(outcome: Outcome): void {
    this.#run.end(outcome);
  }

  throwIfStopped(): void {
    this.#run.throwIfStopped();
  }

  report(error: unknown): void {
    this.host.report(error, { taskId: this.taskId });
  }

  refuseReplay(problem: Error): void {
    if (!this.open) return;
    this.report(problem);
    this.end({ kind: "failed", reason: problem, note: problem.message.split("\n", 1)[0] as string });
  }

  /** Queues the turn if there is a runner, and else waits for its context. */
  async takePlace(): Promise<TurnContext | undefined> {
    const { input, runner } = this.#run;
    return runner ? void (await queueTurn(this, input, runner)) : awaitContext(this, input);
  }

  /** Stores entries as long as this run holds the turn. A write that fails ends the run. */
  write(entries: LogEntry[]): Promise<void> {
    if (!this.open) return answerToAct(this.#run.state);
    if (!endsTurn(entries.at(-1))) {
      this.work.flush(entries);
      return this.#commit(entries);
    }
    const all = this.work.endWith(entries);
    const state: TurnState = { phase: "settled" };
    this.#run.state = state;
    state.stored = this.context || this.host.agent.output ? this.#checkAndCommit(all) : this.#commit(all);
    return state.stored;
  }

  /** Makes the task of a turn that has yet to start. */
  submit(): void {
    this.#createTask("submitted");
  }

  /** Stores private entries for the turn's later runs, without making a task for them. */
  async remember(memos: LogEntry[]): Promise<void> {
    if (this.task) await this.write(memos);
    else this.#memos.push(...memos);
  }

  /** Completes the task with what the function returned. */
  complete(parts: Part[]): Promise<void> {
    const answer =
      parts.length > 0 ? [artifactEntry(this, { artifactId: this.work.outputs.answerId(), parts })] : [];
    return this.write([...answer, statusEntry(this, "TASK_STATE_COMPLETED")]);
  }

  /** The function may have changed either state between settling its task and returning. */
  async saveLateChanges(): Promise<void> {
    await this.earlierWrites();
    if (this.#run.state.phase !== "settled") return;
    await this.context?.save();
    const late = isTerminal((this.record as TaskRecord).head.state) ? [] : this.work.stateChange();
    if (late.length > 0) await saveLateState(this.task as LiveTask, this.id, late);
  }

  /** Resolves once every write so far has been stored, or has ended the run. */
  earlierWrites(): Promise<void> | undefined {
    const { state } = this.#run;
    return state.phase === "settled" ? state.stored?.catch(() => {}) : this.task?.stored();
  }

  /** Stores how the run ended, and then leaves the context. Never rejects. */
  leave(outcome: Outcome): Promise<unknown> | undefined {
    const { task, context } = this;
    const written = task && writeEnding(task, this, outcome);
    return context ? Promise.resolve(written).then(() => context.release(outcome)) : written;
  }

  checkOwnership(): void {
    const outcome = this.task && endedElsewhere(this.task, this.open ? this.id : undefined);
    if (outcome) this.end(outcome);
  }

  async #checkAndCommit(entries: LogEntry[]): Promise<void> {
    const task = this.task ?? this.#createTask();
    return prepareEnding(task, this, entries).then(
      () => this.#commit(entries),
      (error) => this.#writeFailed(error),
    );
  }

  #commit(entries: LogEntry[]): Promise<void> {
    const task = this.task ?? this.#createTask(entries[0]);
    // An act that was queued behind a failed one must not be written over the gap.
    return task
      .write({ plan: (head) => (head.turnId === this.id && !failureOf(this.#run.state) ? entries : []) })
      .then(
        () => answerToAct(this.#run.state),
        (error) => this.#writeFailed(error),
      );
  }

  #writeFailed(reason: unknown): Promise<void> {
    const resumable = isStoreFailure(reason) && this.host.agent.recovery === "resume";
    this.end(resumable ? { kind: "dropped", reason } : failure(reason));
    return answerToAct(this.#run.state);
  }

  #createTask(firstAct?: LogEntry | "submitted"): LiveTask {
    const run = this.#run;
    const { input, lifetime, beganAt } = run;
    const created = newTask(this, input);
    const task = this.host.tasks.create({ ...input.scope, id: created.id }, lifetime);
    const start = turnStart(this.id, this.host, input);
    this.#attach(task);
    const write = creation(created, start, input, this.#memos.splice(0), firstAct);
    task.write({ ...write, beganAt }).then(
      () => run.takeSender()?.tasked(task, created),
      (error) => this.#writeFailed(error).catch(() => {}),
    );
    return task;
  }

  #attach(task: LiveTask): void {
    const { lifetime } = this.#run;
    this.task = task;
    task.runsHere(this.done, lifetime);
    task.listen(() => this.checkOwnership(), lifetime);
  }
}
