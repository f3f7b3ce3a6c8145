import { A2AError, isTerminal } from "@a2a/protocol";
import { publicError } from "../../failures.ts";
import { checkAnswer, completes } from "../acts/output-check.ts";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { isStoreFailure } from "../log/storage.ts";
import type { TaskRunView } from "./host.ts";
import type { Outcome } from "./state.ts";

/** A turn that can run again does so after a failure of its context's store, as after one of its task's. */
export function dropIfResumable(run: TaskRunView, reason: unknown): never {
  if (run.task && run.open && isStoreFailure(reason) && run.host.agent.recovery === "resume")
    run.end({ kind: "dropped", reason });
  throw reason;
}

const aborted = (why: string): DOMException => new DOMException(why, "AbortError");

/** How a turn was ended from outside, if it was: by a cancel, by `handler.task`, or by recovery. */
export function endedElsewhere(
  { record: { head }, failure }: LiveTask,
  openTurnId: string | undefined,
): Outcome | undefined {
  if (head.state === "TASK_STATE_CANCELED")
    return { kind: "canceled", reason: aborted("The task was canceled.") };
  if (failure) return { kind: "superseded", reason: failure };
  const replaced = openTurnId !== undefined && head.turnId !== openTurnId;
  return replaced ? { kind: "superseded", reason: aborted("The turn was ended elsewhere.") } : undefined;
}

/** An ending is stored only if the answer fits the agent's `output`, and only after the context's state is. */
export async function prepareEnding(task: LiveTask, run: TaskRunView, entries: LogEntry[]): Promise<void> {
  const { output } = run.host.agent;
  await task.stored();
  try {
    if (output && completes(entries) && !run.outcome) await checkAnswer(output, task.record.task, entries);
    if (!run.outcome) await run.context?.save();
  } catch (error) {
    if (!(error instanceof A2AError)) run.report(error);
    throw error;
  }
}

/** Stores what an outcome leaves in the log, if it leaves anything. Never rejects. */
export function writeEnding(
  task: LiveTask,
  run: TaskRunView,
  outcome: Outcome,
): Promise<unknown> | undefined {
  const write = (entries: LogEntry[]): Promise<boolean> =>
    task.write({ plan: (head) => (head.turnId === run.id ? entries : []) });
  // If even the ending cannot be written, those who wait are told now, and recovery settles the task.
  const giveUp = (error: unknown): void => task.fail(error);
  const orFail = (written: Promise<unknown>): Promise<unknown> =>
    written
      .catch((error) => {
        if (isStoreFailure(error)) throw error;
        return write([
          statusEntry(
            run,
            "TASK_STATE_FAILED",
            publicError(error, run.host.report, { taskId: run.taskId }).message,
          ),
        ]);
      })
      .catch(giveUp);

  switch (outcome.kind) {
    case "paused":
      return orFail(
        Promise.resolve(run.context?.save(true)).then((memos = []) => write([...memos, ...outcome.entries])),
      );
    case "failed":
      return orFail(
        write([...run.work.withdrawals(true), statusEntry(run, "TASK_STATE_FAILED", outcome.note)]),
      );
    case "canceled":
      return outcome.note
        ? write([statusEntry(run, "TASK_STATE_CANCELED", outcome.note)]).catch(giveUp)
        : undefined;
    case "handedOver":
      return write([{ turnHandedOver: outcome.stalled ? "stalled" : true }]).catch(giveUp);
    case "dropped":
      return Promise.resolve().then(() => giveUp(outcome.reason));
    default:
      return undefined;
  }
}

/** Stores `task.state` after its turn has ended, unless that would overwrite a later turn's. */
export async function saveLateState(task: LiveTask, turnId: string, entries: LogEntry[]): Promise<void> {
  try {
    await task.write({
      plan({ latestTurnId, state }) {
        if (isTerminal(state)) return [];
        if (latestTurnId !== turnId) throw new Error("A later turn had begun.");
        return entries;
      },
    });
  } catch (cause) {
    throw new Error("task.state was changed after the turn ended, and could not be saved.", { cause });
  }
}
