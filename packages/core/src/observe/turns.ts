import type { Turn } from "../agent/turn.ts";
import type { ObservedRun } from "../engine/turn/host.ts";
import type { ObservedTurn, TurnOutcome } from "./hooks.ts";

export function describeTurn(
  run: ObservedRun,
  { message, contextId, user, tenant, task }: Turn,
): ObservedTurn {
  return { message, contextId, user, tenant, resumed: task.resumed, recovered: run.recovered };
}

/** Runs a turn, and tells `finish` how it went once it is over, even if the agent's function never returns. */
export async function watchTurn(
  run: ObservedRun,
  work: () => Promise<void>,
  finish: (outcome: TurnOutcome) => void,
): Promise<void> {
  let thrown: unknown;
  void run.done.then(() => {
    const state = run.record?.version ? run.record.head.state : undefined;
    const asMeant = state === "TASK_STATE_CANCELED" || run.outcome?.kind === "paused";
    const error = asMeant ? undefined : (thrown ?? run.signal.reason);
    finish({ taskId: state && run.taskId, state, error });
  });
  try {
    await work();
  } catch (error) {
    thrown = error;
    throw error;
  }
}
