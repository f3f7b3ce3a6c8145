import type { TurnContext } from "../../agent/context.ts";
import { artifactEntry, statusEntry } from "../log/content.ts";
import { dropIfResumable } from "./endings.ts";
import type { ContextClaim, TaskRunView } from "./host.ts";
import type { TurnInput } from "./input.ts";

export function contextClaim(run: TaskRunView, { scope, receipt }: TurnInput): ContextClaim {
  const { taskId, contextId, id } = run;
  const timedOut = run.record?.turn?.timedOut === true;
  // A run that a deadline began has no caller to refuse.
  const recovered = run.recovered || timedOut;
  const turnId = run.record?.turn?.id ?? id;
  const receiptId = run.task ? undefined : receipt?.id;
  return { key: { ...scope, id: taskId }, contextId, turnId, runId: id, receiptId, recovered, timedOut };
}

/** Waits until a turn holds its context, and gives that. Gives nothing if there is then no function to call. */
export async function awaitContext(run: TaskRunView, input: TurnInput): Promise<TurnContext | undefined> {
  const { host } = run;
  const claim = contextClaim(run, input);
  run.context ??= await host.enterContext?.(claim, host).catch((error) => dropIfResumable(run, error));
  const hold = run.context;
  hold?.attach(run);
  if (!hold || !run.open) {
    // Until its ending is stored, the turn looks like one that is to run again.
    if (hold) await run.done.then(() => hold.release(run.outcome));
    return undefined;
  }
  if (hold.waiting) {
    if (input.eager && !run.task) run.submit();
    input.waits?.();
    await hold.waiting;
  }
  const opened = await hold.open();
  if (run.task) await run.task.stored();
  if (run.record?.head.state === "TASK_STATE_SUBMITTED")
    await run.write([statusEntry(run, "TASK_STATE_WORKING")]);
  if (!("reply" in opened)) return opened;

  const { reply } = opened;
  if (!run.task) run.end({ kind: "replied", reply });
  const answer = artifactEntry(run, { artifactId: crypto.randomUUID(), parts: reply.parts });
  await run.write([answer, statusEntry(run, "TASK_STATE_COMPLETED")]);
  return undefined;
}
