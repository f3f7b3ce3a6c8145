import type { Message } from "./types.ts";

/** On an answer: the id of its question. */
export const IN_REPLY_TO = "@a2a/inReplyTo";

export const asId = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined;

/** The id of the question that a message says it answers. */
export const answeredQuestionOf = (message: Message): string | undefined =>
  asId(message.metadata?.[IN_REPLY_TO]);

/** The message as its sender wrote it, before `answering` named the question. */
export function withoutReplyMark(message: Message): Message {
  if (message.metadata?.[IN_REPLY_TO] === undefined) return message;
  const { metadata: { [IN_REPLY_TO]: _, ...metadata } = {}, ...rest } = message;
  return Object.keys(metadata).length > 0 ? { ...rest, metadata } : rest;
}
