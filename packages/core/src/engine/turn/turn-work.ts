import type { Message } from "@a2a/protocol";
import { handled } from "../../util/handled.ts";
import { afterMicrotasks } from "../../util/timers.ts";
import { LongActs } from "../acts/long-acts.ts";
import { completes } from "../acts/output-check.ts";
import type { LogEntry, Pause } from "../log/entries.ts";
import type { OpenTurn } from "../log/open-turn.ts";
import { EarlierRuns } from "../replay/earlier-runs.ts";
import { Journal } from "../replay/journal.ts";
import type { TaskRunView } from "./host.ts";
import { Outputs } from "./outputs.ts";
import { Questions } from "./questions.ts";
import type { Run } from "./run.ts";
import { idsMissingFrom, savedUser } from "./start.ts";

type Given = Pick<Run, "input" | "stateHolder">;

interface FirstAct {
  kind: string;
  written: Promise<void>;
  delivered: Promise<void> | undefined;
}

/** What the agent's function has under way in one run. Its parts are made on first use. */
export class TurnWork {
  readonly earlier: EarlierRuns | undefined;
  readonly #run: TaskRunView;
  readonly #given: Given;
  /** The turn as this run found it. */
  readonly #turn: OpenTurn | undefined;
  #savedState: string;
  #firstAct: FirstAct | undefined;
  #journal: Journal | undefined;
  #outputs: Outputs | undefined;
  #questions: Questions | undefined;
  #longActs: LongActs | undefined;

  constructor(run: TaskRunView, given: Given) {
    const { record } = run;
    this.#run = run;
    this.#given = given;
    this.#turn = record?.turn && { ...record.turn };
    this.#savedState = record?.agentState === undefined ? "{}" : JSON.stringify(record.agentState);
    if (record) given.stateHolder.state = JSON.parse(this.#savedState);
    if (record?.turn && (run.recovered || record.turn.pause))
      this.earlier = new EarlierRuns(record.turn, record.task);
  }

  get journal(): Journal {
    if (this.#journal) return this.#journal;
    this.#journal = new Journal(this.#run, this.earlier);
    const first = this.#firstAct;
    if (first)
      first.delivered = handled(this.#journal.endAct(this.#journal.beginAct(first.kind), first.written));
    return this.#journal;
  }

  /** Whether the next act would be a first run's first call. */
  get isUntouched(): boolean {
    return !this.#firstAct && !this.#journal && !this.earlier;
  }

  /** A lone act has no order to keep, and most short turns have no other. It joins the journal if one is made. */
  firstAct(kind: string, written: Promise<void>): Promise<void> {
    const act: FirstAct = { kind, written, delivered: undefined };
    this.#firstAct = act;
    return handled(
      new Promise((resolve, reject) => {
        // On a later run it comes after all that promises alone lead to, so a quick store must not put it ahead of that.
        written.then(() => afterMicrotasks(() => resolve(act.delivered)), reject);
      }),
    );
  }

  get outputs(): Outputs {
    this.#outputs ??= new Outputs(this.#run, this.earlier, this.#run.host.flushMs);
    return this.#outputs;
  }

  get questions(): Questions {
    this.#questions ??= new Questions(
      this.#run,
      this.journal,
      {
        streamedAt: () => this.outputs.streamedAt,
        pause: (question, message) => this.#pause(question, message),
      },
      this.#turn,
    );
    return this.#questions;
  }

  /** Keeps an act that takes more than one write, so that the turn and the step that it is in wait for it. */
  track<T>(name: string, work: Promise<T>): Promise<T> {
    this.#longActs ??= new LongActs();
    const act = this.#longActs.track(name, work);
    const { scope } = this.journal;
    if (scope.parent) scope.longActs.push(act);
    return act;
  }

  /** Waits for what is still under way as the agent's function returns, if anything is. */
  finished(): Promise<void> | undefined {
    for (const close of this.#journal?.root.writers ?? []) void close();
    return this.#longActs?.finished(this.#run);
  }

  reportLoss(): void {
    const loss = this.#longActs?.loss();
    if (loss) this.#run.report(loss);
  }

  /** Winds the work up for `entries`, which end the turn. Gives all that is to be stored with them. */
  endWith(entries: LogEntry[]): LogEntry[] {
    if (this.#turn?.question && completes(entries)) this.questions.assertReached();
    this.#outputs?.close();
    this.#questions?.abandon(new Error("The turn ended before its question was asked."));
    // A detached task keeps its deadline through a turn that only detaches it again.
    const lifts = this.#run.record?.head.deadline !== undefined && !entries.at(-1)?.turnDetached;
    return [
      ...this.stateChange(),
      ...this.withdrawals(false),
      ...(lifts ? [{ deadline: null }] : []),
      ...entries,
    ];
  }

  /** Stores the chunks that were given before `entries`, or before the function threw. */
  flush(entries: LogEntry[] = []): void {
    this.#outputs?.flushAhead(entries);
  }

  abandon(reason: unknown): void {
    this.#questions?.abandon(reason);
  }

  /** An entry that saves `task.state`, if that has changed since the last call. */
  stateChange(): LogEntry[] {
    const json = JSON.stringify(this.#given.stateHolder.state ?? {});
    if (json === this.#savedState) return [];
    this.#savedState = json;
    return [{ state: JSON.parse(json) }];
  }

  withdrawals(stoppedEarly: boolean): LogEntry[] {
    return this.earlier ? this.outputs.withdrawals(stoppedEarly) : [];
  }

  /** `task.state` is not saved, because the next run makes the same changes to it again. */
  #pause(question: Pause["question"], message: Message): void {
    const { taskId, contextId } = this.#run;
    const { user: _, ...request } = this.#given.input.request;
    const withoutIds = idsMissingFrom(this.#given.input.message);
    const unfinished = this.outputs.cutShort();
    const redo = [...(this.earlier?.toRepeat ?? [])];
    const paused: Pause = {
      question,
      after: this.journal.takeUnloggedActs(),
      unfinished: unfinished.length > 0 ? unfinished : undefined,
      redo: redo.length > 0 ? redo : undefined,
      user: question.deadline === undefined ? undefined : savedUser(this.#given.input.request.user),
      sent: this.#turn?.pause ? undefined : { ...request, withoutIds },
    };
    const deadline =
      question.deadline === this.#run.record?.head.deadline ? [] : [{ deadline: question.deadline ?? null }];
    const status = { state: "TASK_STATE_INPUT_REQUIRED", message } as const;
    this.#run.end({
      kind: "paused",
      reason: new DOMException("The turn waits for an answer.", "AbortError"),
      entries: [
        ...this.withdrawals(true),
        { paused },
        ...deadline,
        { statusUpdate: { taskId, contextId, status } },
      ],
    });
  }
}
