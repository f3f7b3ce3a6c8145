import { A2AError, type Operation, type TaskState } from "@a2a/protocol";
import type { Attributes } from "@opentelemetry/api";

/** What a call or a turn turned out to be about. */
export interface Subject {
  taskId?: string | undefined;
  contextId?: string | undefined;
  state?: TaskState | undefined;
}

/** Few distinct values, so these go on metrics too. */
export const callAttributes = (operation: Operation, binding: string, version: string): Attributes => ({
  "rpc.system.name": "a2a",
  "rpc.method": operation,
  "a2a.binding": binding,
  "a2a.version": version,
});

/** For spans only: ids would give a metric a series for each task. */
export const idAttributes = ({ taskId, contextId }: Subject): Attributes => ({
  ...(taskId && { "a2a.task.id": taskId }),
  ...(contextId && { "gen_ai.conversation.id": contextId }),
});

export const stateAttribute = (state: TaskState | undefined): Attributes =>
  state ? { "a2a.task.state": state } : {};

export function hostAttributes(address: string): Attributes {
  // A gRPC address may be a bare host and port.
  const url = URL.parse(address.includes("://") ? address : `grpc://${address}`);
  if (!url) return {};
  return { "server.address": url.hostname, ...(url.port && { "server.port": Number(url.port) }) };
}

/** The kind or class of an error. Its message may quote what a user said. */
export function errorType(error: unknown): string {
  if (error instanceof A2AError) return error.kind;
  return error instanceof Error ? error.name : "_OTHER";
}
