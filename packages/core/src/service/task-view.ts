import type { Task } from "@a2a/protocol";

/** The task with only its latest `historyLength` messages. Zero leaves the history out. */
export function withHistory(task: Task, historyLength: number | undefined): Task {
  if (historyLength === undefined) return task;
  const { history, ...rest } = task;
  return historyLength === 0 || !history ? rest : { ...rest, history: history.slice(-historyLength) };
}
