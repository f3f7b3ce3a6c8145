import { A2AError } from "@a2a/protocol";
import type { DelegateOptions, RemoteAgent } from "../agent/remote.ts";
import type { Delegation } from "../engine/log/entries.ts";
import type { TaskHost } from "../engine/turn/host.ts";

// Cancels a remote's task when ours ends first.

interface RemoteTask extends Pick<DelegateOptions, "headers" | "extensions"> {
  remote: RemoteAgent;
  taskId: string;
}

/** How long a remote has to name its task once ours has ended, and to answer a cancel. */
export const PATIENCE_MS = 30_000;
/** A task may wait for ever, or end on another replica, so the oldest are forgotten. */
const MAX_REMEMBERED = 50_000;

/** For each handler, the remote tasks that it has seen under way, by the id of its own. */
const remembered = new WeakMap<TaskHost, Map<string, RemoteTask>>();

export function remember(host: TaskHost, ownId: string, task: RemoteTask): void {
  const tasks = remembered.get(host) ?? new Map<string, RemoteTask>();
  remembered.set(host, tasks.set(ownId, task));
  if (tasks.size > MAX_REMEMBERED) tasks.delete(tasks.keys().next().value as string);
}

export function forget(host: TaskHost, ownId: string): RemoteTask | undefined {
  const task = remembered.get(host)?.get(ownId);
  remembered.get(host)?.delete(ownId);
  return task;
}

async function find({ agent }: TaskHost, stored: Delegation | undefined): Promise<RemoteTask | undefined> {
  const remote = stored && (await agent.findRemote?.(stored.agent));
  return remote && { remote, taskId: stored.taskId };
}

/** Cancels the remote task that is remembered, or else the `stored` one. Never rejects. */
export async function cancelRemoteTask(host: TaskHost, ownId: string, stored?: Delegation): Promise<void> {
  try {
    const task = forget(host, ownId) ?? (await find(host, stored));
    if (!task) return;
    const { remote, taskId, ...options } = task;
    await remote.cancelTask(taskId, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (cause) {
    if (cause instanceof A2AError && ["TaskNotCancelable", "TaskNotFound"].includes(cause.kind)) return;
    host.report(new Error("A delegated task could not be canceled.", { cause }), { taskId: ownId });
  }
}
