import { dataOf, type Task, TaskReducer } from "@a2a/protocol";
import type { InputSchema } from "../../agent/input.ts";
import { type LogEntry, stateSetBy } from "../log/entries.ts";
import { checkData } from "./check-data.ts";

export const completes = (entries: readonly LogEntry[]): boolean =>
  stateSetBy(entries.at(-1) ?? {}) === "TASK_STATE_COMPLETED";

/** Throws unless the answer that a task has once `entries` complete it fits an agent's `output`. */
export function checkAnswer(
  schema: InputSchema,
  task: Readonly<Task> | undefined,
  entries: readonly LogEntry[],
): Promise<void> {
  const reducer = new TaskReducer(task);
  for (const entry of entries) reducer.apply(entry);
  const { artifacts = [], status } = reducer.current as Task;
  const inArtifacts = dataOf(artifacts.flatMap(({ parts }) => parts));
  return checkData(schema, inArtifacts.length > 0 ? inArtifacts : dataOf(status.message?.parts ?? []));
}
