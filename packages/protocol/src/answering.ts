import { STRUCTURED_INPUT, schemaPartOf, tagOf, WRAPPED } from "./question.ts";
import { answeredQuestionOf, asId, IN_REPLY_TO } from "./reply-mark.ts";
import { isInterrupted } from "./states.ts";
import type { Message, TaskStatus } from "./types.ts";

/** On a question: its id, which outlasts its message when it is asked again. */
export const QUESTION_ID = "@a2a/questionId";

/** Names what a waiting task asks, in the same way on every binding. */
export function questionIdOf({ state, message, timestamp }: TaskStatus): string | undefined {
  if (!isInterrupted(state)) return undefined;
  return (
    asId(tagOf(schemaPartOf(message?.parts))?.id) ??
    asId(message?.metadata?.[QUESTION_ID]) ??
    asId(message?.messageId) ??
    asId(new Date(timestamp ?? "").toJSON())
  );
}

/**
 * The message as the answer to what `status` asks. A lone data part becomes the structured input, if
 * one is asked for. A message or a part that already names a question keeps it.
 */
export function answering(message: Message, status: TaskStatus): Message {
  const id = questionIdOf(status);
  if (!isInterrupted(status.state) || answeredQuestionOf(message)) return message;
  const asked = schemaPartOf(status.message?.parts);
  const lone = message.parts.filter(({ data }) => data !== undefined).length === 1;
  const parts = message.parts.map((part) =>
    asked && lone && part.data !== undefined && !tagOf(part)
      ? {
          ...part,
          data: asked.metadata?.[WRAPPED] ? { value: part.data } : part.data,
          metadata: {
            ...part.metadata,
            [STRUCTURED_INPUT]: { type: "structured_input", ...(tagOf(asked)?.id === id && id && { id }) },
          },
        }
      : part,
  );
  return { ...message, parts, ...(id && { metadata: { ...message.metadata, [IN_REPLY_TO]: id } }) };
}
