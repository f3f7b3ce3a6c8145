import { setTimeout as sleep } from "node:timers/promises";
import { type Content, dataPart, filePart, type Turn } from "@a2a/core";

type Behaviour = (turn: Turn) => Promise<Content | undefined> | Promise<void> | Content;

const fileOptions = { filename: "output.txt", mediaType: "text/plain" };
const file = filePart(new TextEncoder().encode("Generated file content"), fileOptions);

const produce =
  (...chunks: Content[]): Behaviour =>
  async ({ task }) => {
    await task.working();
    await task.stream({}, chunks);
  };

const workLong: Behaviour = async ({ task, signal }) => {
  await task.working();
  await sleep(4000, undefined, { signal });
};

/** The kit says what it wants in the start of each `messageId`. The first prefix that matches wins. */
const behaviours: Record<string, Behaviour> = {
  "tck-input-required": ({ task }) => task.requireInput("More input is needed."),
  "tck-message-response": () => "Direct message response",
  "tck-reject-task": ({ task }) => task.reject("rejected"),
  "tck-artifact-text": produce("Generated text content"),
  "tck-artifact-file-url": produce(filePart("https://example.com/output.txt", fileOptions)),
  "tck-artifact-file": produce(file),
  "tck-artifact-data": produce(dataPart({ key: "value", count: 42 })),
  "tck-stream-artifact-file": produce(file),
  "tck-stream-artifact-chunked": produce("chunk-1 ", "chunk-2"),
  "tck-stream-": produce("Streamed text content"),
  "test-resubscribe-message-id": workLong,
};

/** What the 1.0 suite expects of a message with no known prefix. */
export const complete: Behaviour = ({ task }) => task.complete("Hello from TCK");

/** What the 0.3 suite expects of it. */
export const waitForInput: Behaviour = async ({ task, signal }) => {
  await task.working();
  await sleep(300, undefined, { signal });
  await task.requireInput("More input is needed.");
};

export function behaveByPrefix(otherwise: Behaviour): Behaviour {
  return (turn) => {
    const match = Object.entries(behaviours).find(([prefix]) => turn.message.messageId.startsWith(prefix));
    return (match?.[1] ?? otherwise)(turn);
  };
}
