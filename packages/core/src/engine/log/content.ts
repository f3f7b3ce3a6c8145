import { type Artifact, type Content, type Message, type Part, type TaskState, toParts } from "@a2a/protocol";
import { PROGRESS, type Reader, readArtifact, readPart, validateInput } from "@a2a/protocol/wire";
import type { ArtifactOptions } from "../../agent/task.ts";
import type { LogEntry } from "./entries.ts";

export interface TaskIds {
  readonly taskId: string;
  readonly contextId: string;
}

/** Where a task's entries go. */
export interface EntrySink extends TaskIds {
  /** False once writes change nothing. */
  readonly open: boolean;
  write(entries: LogEntry[]): Promise<void>;
}

/** A value as the store will give it back, cut loose from the agent's own objects. */
export function asStored<T>(value: T): T {
  const json = JSON.stringify(value);
  return json === undefined ? (undefined as T) : JSON.parse(json);
}

function adviceOn(value: unknown): string {
  if (value instanceof Uint8Array) return ". Decode bytes to text, or wrap them with filePart(bytes).";
  if (Symbol.asyncIterator in Object(value)) return ". Give a stream to task.stream({ name }, chunks).";
  const shaped = ["text", "raw", "url", "data", "parts"].some((field) => field in Object(value));
  return shaped ? "" : ". Give JSON as { data: value }.";
}

/** A mistake here is the agent's, so it is a TypeError for `onError` and not a caller's InvalidParams. */
function check<T>(read: Reader<T>, value: unknown, name: string): T {
  // A reader copies all but these two, which may hold anything.
  const { data, metadata } = (value ?? {}) as Part;
  try {
    return validateInput(read, data === undefined && metadata === undefined ? value : asStored(value), name);
  } catch (cause) {
    const problem = (cause as Error).message.replace("Invalid parameters: ", "");
    throw new TypeError(`The agent gave invalid output: ${problem}${adviceOn(value)}`, { cause });
  }
}

/** Checks and copies what an agent said. */
export function partsFrom(content: Content | undefined): Part[] {
  if (typeof content === "string") return [{ text: content }];
  if (content === undefined || content === null) return [];
  return toParts(content).map((part, index) => check(readPart, part, `content[${index}]`));
}

/** One text for the same content, however it is split into chunks. */
export const flatten = (parts: readonly Part[]): string =>
  parts.map((part) => part.text ?? `\0${JSON.stringify(part)}\0`).join("");

/** Checks and copies an artifact's description. */
export function describeArtifact(options: ArtifactOptions, artifactId: string): Omit<Artifact, "parts"> {
  const { parts: _, ...description } = check(
    readArtifact,
    { ...options, artifactId, parts: [{ text: "" }] },
    "artifact",
  );
  return description;
}

export function agentMessage(parts: Part[], contextId: string, taskId?: string): Message {
  const message: Message = { messageId: crypto.randomUUID(), contextId, role: "ROLE_AGENT", parts };
  if (taskId) message.taskId = taskId;
  return message;
}

export function statusEntry({ taskId, contextId }: TaskIds, state: TaskState, note?: Content): LogEntry {
  const parts = partsFrom(note);
  if (parts.length === 0) return { statusUpdate: { taskId, contextId, status: { state } } };
  const message = agentMessage(parts, contextId, taskId);
  // Other agents answer in such messages, so a client cannot tell otherwise.
  if (state === "TASK_STATE_WORKING") message.metadata = { [PROGRESS]: true };
  return { statusUpdate: { taskId, contextId, status: { state, message } } };
}

export function artifactEntry({ taskId, contextId }: TaskIds, artifact: Artifact): LogEntry {
  return { artifactUpdate: { taskId, contextId, artifact, lastChunk: true } };
}
