import { fingerprint } from "../../util/fingerprint.ts";
import type { LiveTask } from "../live/live-task.ts";
import { isStoreFailure } from "../log/storage.ts";
import { contextClaim } from "./await-context.ts";
import type { TaskRunView } from "./host.ts";
import type { TurnInput } from "./input.ts";
import type { Runner } from "./runner.ts";

/** The most leases that pass before a turn that still waits is offered to the runner again. */
const LONGEST_PAUSE = 20;

/**
 * What a run does in place of calling the agent when there is a runner: it stores the turn, waits until that
 * is first in its context, so that no worker has to, and enqueues it. If any of this is cut short, the turn's
 * lease lapses, and whoever claims the lease does the rest.
 */
export async function queueTurn(run: TaskRunView, input: TurnInput, runner: Runner): Promise<void> {
  const { host, recovered } = run;
  try {
    run.context ??= await host.enterContext?.({ ...contextClaim(run, input), watches: recovered }, host);
  } catch (error) {
    if (run.task && isStoreFailure(error)) return;
    throw error;
  }
  const hold = run.context;
  hold?.attach(run);
  if (!run.open) return run.done.then(() => hold?.release(run.outcome));
  if (!run.task) run.submit();
  const task = run.task as LiveTask;
  await task.stored();
  await hold?.waiting;
  if (!run.open) return;

  const { agent, tenant, owner, id: taskId } = task.key;
  const options = { fairnessKey: fingerprint([tenant, owner]), leaseMs: host.leaseMs };
  try {
    await runner.enqueue({ agent, taskId, turnId: run.id }, options);
  } catch (cause) {
    return run.report(new Error("A turn could not be queued, and will be tried again.", { cause }));
  }
  if (recovered) await backOff(run, task);
}

/** Keeps a long backlog from being offered again in full with every lease. */
async function backOff(
  { host: { storage, leaseMs }, id }: TaskRunView,
  { key, record }: LiveTask,
): Promise<void> {
  // A turn that has run before has an older status than its wait.
  if (record.turn?.queued !== "first") return;
  const waitedMs = Date.now() - Date.parse(record.task.status.timestamp as string);
  const ttlMs = Math.round(Math.min(waitedMs / 2, LONGEST_PAUSE * leaseMs));
  if (ttlMs > leaseMs)
    await storage.use((store) => store.renewLeases([{ key, leaseId: id }], ttlMs)).catch(() => {});
}
