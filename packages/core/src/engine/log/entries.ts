import { isSettled, type Message, type StreamResponse, type TaskState } from "@a2a/protocol";
import type { User } from "../../agent/turn.ts";

// These shapes are the stored format: a later release must still read them.

/** What a turn needs of its request to run again elsewhere. */
export interface SavedRequest {
  user?: User;
  metadata?: Record<string, unknown>;
  extensions?: readonly string[];
  acceptedOutputModes?: readonly string[];
}

export interface TurnStart {
  /** Also the id of the turn's lease. */
  id: string;
  /** A follow-up's message. The first turn's is in the task's history. */
  message?: Message;
  request?: SavedRequest;
  /** The message is offered as the answer to the question that the turn is paused at. */
  answers?: true;
  /** It has no message: the question that the turn is paused at has passed its deadline. */
  timedOut?: true;
  /** Its message is from the application, and not from the caller. */
  outside?: true;
  /** On the first turn: when the task began, in microseconds, which orders the tasks of one millisecond. */
  createdAt?: number;
  /** It waits for a worker, which is to give the agent the message without these ids, as it was sent. */
  queued?: { withoutIds: ("taskId" | "contextId")[] };
}

/** Another agent's task, which does the work of ours. Turns are named by their message's place in the history. */
export interface Delegation {
  /** The name on its card. */
  agent: string;
  taskId: string;
  contextId: string;
  /** The turn that started it. */
  firstTurn: number;
  /** The latest turn whose message it has taken. */
  turn: number;
  /** It went on after an authorization and ended, with no message from our caller. */
  ended?: true;
}

/** What a step threw. An error keeps its name, its message and its plain fields, such as `code`. */
export type StoredThrow = { error: Record<string, unknown> } | { value?: unknown };

/** How a step ended. The order of these entries is the order in which the agent was given their results. */
export interface StepEnd {
  /** Its name and its count among the steps of that name, after those of the steps that it is inside. */
  key: string;
  result?: unknown;
  threw?: StoredThrow;
  /** The artifacts that its work finished. */
  artifactIds?: string[];
  /** Those of them whose latest words, as it ended, were not from this run of its work. */
  outdated?: string[];
  /** The acts that the agent saw finish between the step before and this one. */
  after?: string[];
  /** The step or stream whose result led to this call, if one did. */
  cause?: string;
  /** It ran beside a step of the same name, and their order came from something that is not logged. */
  racing?: true;
  /** The runtime could not tell which step this call, or an earlier one, was made in. */
  guessed?: true;
}

/** The turn pauses at a question. The next message does not begin another turn, but runs this one again. */
export interface Pause {
  question: {
    /** As callers name it. */
    id: string;
    /** As for a step, under which the answer is logged. */
    key: string;
    name: string;
    /** A fingerprint of its content. */
    words: string;
    /** When it was first asked, in milliseconds since 1970. */
    askedAt: number;
    deadline?: number | undefined;
  };
  /** As for a step. */
  after?: string[] | undefined;
  /** The artifacts whose streams were cut short. */
  unfinished?: string[] | undefined;
  /** The keys of outputs that a run finished before a crash, and the run that paused did not. The caller lacks them. */
  redo?: string[] | undefined;
  /** With a deadline: whom the turn runs for if no answer comes. */
  user?: User | undefined;
  /** On a turn's first pause: what it was sent, beyond what the history has. */
  sent?: (Omit<SavedRequest, "user"> & { withoutIds: ("taskId" | "contextId")[] }) | undefined;
}

/** A step of format 1, whose count runs over all the steps of its name in the turn. */
export interface Format1Step {
  key: string;
  result?: unknown;
  artifactIds: string[];
}

/**
 * One entry of a task's log, with exactly one field set. `task`, `statusUpdate` and
 * `artifactUpdate` are the events that callers see; the rest are private.
 */
export interface LogEntry extends Omit<StreamResponse, "message"> {
  turnStarted?: TurnStart;
  /** The open turn runs again under a new id, which shuts out its former runner. */
  turnRecovered?: { id: string; queued?: true | undefined };
  /** A worker runs the queued turn, under a new id. */
  turnClaimed?: { id: string };
  /** The open turn's runner is closing down, so its recovery is not counted against it unless it finished no step. */
  turnHandedOver?: true | "stalled";
  /** The turn ended and left the task working. A terminal or interrupted status also ends a turn. */
  turnDetached?: true;
  stepEnded?: StepEnd;
  paused?: Pause;
  /** When a task that is detached or paused has waited long enough, in milliseconds since 1970. Null lifts it. */
  deadline?: number | null;
  /** Something that the open turn has read, for its later runs. It replaces an earlier one of the same key. */
  memo?: { key: string; value: unknown };
  /** Read, but no longer written. */
  step?: Format1Step;
  /** The artifact of this id came from `handler.task`, so it is not the open turn's to write again. */
  outsideArtifact?: string;
  state?: unknown;
  /** Null once the remote task has ended in a turn. */
  delegation?: Delegation | null;
}

/** A value with its JSON, which is made once for the store and for every subscriber. */
export interface Serialized<T> {
  readonly value: T;
  readonly json: string;
}

export const serialize = <T>(value: T): Serialized<T> => ({ value, json: JSON.stringify(value) });

export const parseEntry = (json: string): Serialized<LogEntry> => ({ value: JSON.parse(json), json });

export function isEvent(entry: LogEntry): boolean {
  return (entry.artifactUpdate ?? entry.statusUpdate ?? entry.task) !== undefined;
}

/** The state that an entry puts its task in, if it sets one. */
export function stateSetBy(entry: LogEntry): TaskState | undefined {
  return (entry.statusUpdate ?? entry.task)?.status.state;
}

/** Whether a turn is over once this entry is stored. */
export function endsTurn(entry: LogEntry | undefined): boolean {
  const state = entry && stateSetBy(entry);
  return state ? isSettled(state) : entry?.turnDetached === true;
}
