import { isInterrupted, isTerminal, type TaskState } from "@a2a/protocol";
import { stateName } from "../../src/util/words.ts";

export function toneOf(state: TaskState): string {
  if (state === "TASK_STATE_COMPLETED") return "good";
  if (state === "TASK_STATE_CANCELED") return "quiet";
  if (isTerminal(state)) return "bad";
  return isInterrupted(state) ? "wait" : "active";
}

export function StateBadge({ state }: { state: TaskState }) {
  return <span class={`badge ${toneOf(state)}`}>{stateName(state)}</span>;
}
