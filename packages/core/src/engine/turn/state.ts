import { A2AError, type Message } from "@a2a/protocol";
import type { LogEntry } from "../log/entries.ts";

/** Every way in which a run ends. Those with a `reason` abort the turn's signal with it. */
export type Outcome =
  /** The function answered without acting, so there is no task. */
  | { kind: "replied"; reply: Message }
  /** The function is done, and an act of its own has settled or detached the task. Or the turn is queued. */
  | { kind: "finished" }
  /** The function waits at a question, and is dropped. `entries` ask it. */
  | { kind: "paused"; reason: unknown; entries: LogEntry[] }
  /** With a `note`, it is this run that cancels the task. */
  | { kind: "canceled"; reason: unknown; note?: string }
  /** The task was ended, deleted or taken over elsewhere. */
  | { kind: "superseded"; reason: unknown }
  /** The function threw, ran out of time or had a write refused. The task fails, saying `note`. */
  | { kind: "failed"; reason: unknown; note: string }
  /** This process is about to stop, and another is to run the turn again at once. A `stalled` run finished no step. */
  | { kind: "handedOver"; reason: unknown; stalled?: boolean }
  /** The store failed. The lease is left to lapse, and the turn runs again like one that crashed. */
  | { kind: "dropped"; reason: unknown };

export type TurnState =
  | { phase: "running" }
  /** An act has settled or detached the task. The function may go on, but further acts change nothing. */
  | { phase: "settled"; stored?: Promise<void> }
  | { phase: "ended"; outcome: Outcome };

const AGENT_FAILED = "The agent failed while working on this task.";

/** Fails the task. Its caller reads the error's own message only if that was written for callers. */
export function failure(reason: unknown, meantForCallers = reason instanceof A2AError): Outcome {
  return { kind: "failed", reason, note: meantForCallers ? (reason as A2AError).message : AGENT_FAILED };
}

/** Why the function was told to stop, if it was. */
export const stopReasonOf = (state: TurnState): unknown =>
  state.phase === "ended" && "reason" in state.outcome ? state.outcome.reason : undefined;

/** Why acts now reject, if they do. */
export const failureOf = (state: TurnState): unknown =>
  state.phase === "ended" && !["canceled", "paused"].includes(state.outcome.kind)
    ? stopReasonOf(state)
    : undefined;

/** What an act comes to that changes nothing more. After a cancel it resolves, and after a pause it never settles. */
export function answerToAct(state: TurnState): Promise<void> {
  if (state.phase === "ended" && state.outcome.kind === "paused") return new Promise(() => {});
  const error = failureOf(state);
  return error ? Promise.reject(error) : Promise.resolve();
}
