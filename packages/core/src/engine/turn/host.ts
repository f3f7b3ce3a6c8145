import type { Message } from "@a2a/protocol";
import type { TurnContext } from "../../agent/context.ts";
import type { Agent } from "../../agent/define-agent.ts";
import type { DelegatedInput, DelegateOptions, RemoteAgent } from "../../agent/remote.ts";
import type { Turn } from "../../agent/turn.ts";
import type { ErrorHandler } from "../../failures.ts";
import type { MemoryBudget } from "../../memory/budget.ts";
import type { Scope, TaskKey } from "../../store/contract.ts";
import type { FileHost } from "../acts/files.ts";
import type { LiveTask } from "../live/live-task.ts";
import type { LiveTasks } from "../live/live-tasks.ts";
import type { LogEntry } from "../log/entries.ts";
import type { TaskLoader } from "../log/loader.ts";
import type { TaskRecord } from "../log/record.ts";
import type { Storage } from "../log/storage.ts";
import type { EarlierRuns } from "../replay/earlier-runs.ts";
import type { Journal, JournalHost } from "../replay/journal.ts";
import type { Runner } from "./runner.ts";
import type { Outcome } from "./state.ts";

/** A run, as observers see it. `TurnRun` describes the members. */
export interface ObservedRun {
  readonly taskId: string;
  readonly record: TaskRecord | undefined;
  readonly recovered: boolean;
  readonly signal: AbortSignal;
  readonly done: Promise<void>;
  readonly outcome: Outcome | undefined;
}

/** A run that uses the store, as its parts and what plugs into the engine see it. `TaskRun` describes the members. */
export interface TaskRunView extends ObservedRun, JournalHost {
  readonly host: TaskHost;
  readonly id: string;
  readonly scope: Scope;
  readonly task: LiveTask | undefined;
  context: ContextHold | undefined;
  readonly work: {
    readonly journal: Journal;
    readonly earlier: EarlierRuns | undefined;
    track<T>(name: string, work: Promise<T>): Promise<T>;
    withdrawals(failed: boolean): LogEntry[];
    flush(): void;
  };
  submit(): void;
  remember(memos: LogEntry[]): Promise<void>;
  end(outcome: Outcome): void;
}

/** A turn that wants its context. */
export interface ContextClaim {
  /** The task that it has or may make. */
  key: TaskKey;
  contextId: string;
  /** The same on every run of the turn. */
  turnId: string;
  runId: string;
  /** The same for a repeat of a first message. */
  receiptId: string | undefined;
  /** Whether it has been in the queue before, in which case it is never refused. */
  recovered: boolean;
  /** Only waits with the ticket that `runId` has, and gets no hold if there is none. So it cannot take a worker's. */
  watches?: boolean;
  /** A deadline began it, and no message. So where it would interrupt another turn, it is refused. */
  timedOut?: boolean;
}

/** A ticket's id is its task's and its turn's, so that any replica can look up what became of the turn. */
export const ticketId = (taskId: string, turnId: string): string => `${taskId}/${turnId}`;

/** A turn's place in the queue of its context, and then its hold on the context. */
export interface ContextHold {
  /** Set while other turns are ahead. It rejects if the wait is given up. */
  readonly waiting: Promise<void> | undefined;
  /** From now on it may end this run, which it does if it is interrupted or loses its place. */
  attach(run: TaskRunView): void;
  /** Gives the turn its `context`, or else the reply that the same message has had. */
  open(): Promise<TurnContext | { reply: Message }>;
  /** The agent is about to be given the result of this question, or of a step that may have had some in it. */
  answered(key: string): void;
  /** Stores what must be stored before the turn's ending is. A pause is given the entries to store with it. */
  save(pausing?: boolean): Promise<LogEntry[]>;
  /** The same for a direct reply. */
  saveReply(reply: Message): Promise<void>;
  /** Leaves the queue, unless the turn is to run again. Never rejects. */
  release(outcome?: Outcome): Promise<void>;
}

/** Is told what an operator alerts on. */
export interface TurnWatcher {
  /** A call or a turn has ended, perhaps with an error. */
  failed(error: unknown): void;
  /** This process has taken over a turn, and run it again or failed its task. */
  recovered(taskId: string, outcome: "resumed" | "failed"): void;
}

/** What the runs of one handler share. */
export interface RunHost {
  readonly agent: Agent;
  readonly storage: Storage;
  readonly memory: MemoryBudget;
  readonly report: ErrorHandler;
  readonly files: FileHost;
  readonly turnMs: number;
  /** With one, a turn is queued, and runs only where a worker claims it. */
  readonly runner: Runner | undefined;
  /** Wraps each run of the agent's function, with its ending. */
  readonly around: ((run: ObservedRun, turn: Turn, work: () => Promise<void>) => Promise<void>) | undefined;
  readonly watcher: TurnWatcher | undefined;
}

/** The same, once the task engine has loaded. */
export interface TaskHost extends RunHost {
  readonly tasks: LiveTasks;
  readonly loader: TaskLoader;
  readonly leaseMs: number;
  readonly flushMs: number;
  /** Only for an agent with `context`. Puts a turn in its context's queue, or throws the refusal. */
  readonly enterContext:
    | ((claim: ContextClaim, host: TaskHost) => Promise<ContextHold | undefined>)
    | undefined;
  delegate(
    run: TaskRunView,
    remote: RemoteAgent,
    input: DelegatedInput,
    options?: DelegateOptions,
  ): Promise<void>;
  /** Work that outlasts its turn, which closing waits a little for. It must not reject. */
  finishLater(work: Promise<void>): void;
}
