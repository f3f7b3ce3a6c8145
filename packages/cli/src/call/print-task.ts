import { dataOf, filesOf, isInterrupted, isTerminal, type Task, type TaskState } from "@a2a/client";
import { exitCodes } from "../failure.ts";
import { type Piece, stderr, stdout } from "../terminal/output.ts";
import { sizeName, stateName } from "../util/words.ts";
import type { Output } from "./save-files.ts";

const hasFailed = (state: TaskState): boolean => isTerminal(state) && state !== "TASK_STATE_COMPLETED";

export const exitCodeOf = (task: Task | undefined): number =>
  task && hasFailed(task.status.state) ? exitCodes.failed : exitCodes.ok;

export function statePiece(state: TaskState, width = 0): Piece {
  const name = stateName(state).padEnd(width);
  if (isInterrupted(state)) return ["yellow", name];
  if (isTerminal(state)) return [hasFailed(state) ? "red" : "green", name];
  return ["cyan", name];
}

/** Prints what is not text: data as JSON, and a note of each file. */
export function printAttachments({ name, parts }: Output, saving: boolean): void {
  for (const value of dataOf(parts)) stdout.json(value);
  for (const { bytes, url, filename, mediaType } of filesOf(parts)) {
    const facts = [filename ?? name, mediaType, bytes && sizeName(bytes.length), url].filter(Boolean);
    if (url || !saving) stderr.line(["dim", "file "], facts.join(", "), url ? "" : " (save it with --out)");
  }
}

export function printSaved(paths: string[]): void {
  for (const path of paths) stderr.line(["dim", "saved "], path);
}
