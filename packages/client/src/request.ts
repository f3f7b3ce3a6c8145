import {
  type Content,
  type Message,
  type SendMessageConfiguration,
  type SendMessageRequest,
  toParts,
} from "@a2a/protocol";
import type { CallOptions } from "./calls.ts";

/** What a caller can send: content, or a message whose id and role are optional. */
export type MessageInput = Content | (Pick<Message, "parts"> & Partial<Message>);

/** What can go with a message. */
export interface SendOptions
  extends CallOptions,
    SendMessageConfiguration,
    Partial<Pick<Message, "messageId" | "contextId" | "taskId" | "referenceTaskIds">> {
  /** The request's metadata. To give the message its own, send `{ parts, metadata }`. */
  metadata?: Record<string, unknown> | undefined;
}

/** Browsers offer `randomUUID` only to pages on HTTPS or localhost. */
const newId = (): string => crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");

const defined = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export function toRequest(input: MessageInput, options: SendOptions): SendMessageRequest {
  const given: Partial<Message> = "parts" in Object(input) ? (input as Message) : {};
  const { acceptedOutputModes, historyLength, returnImmediately, taskPushNotificationConfig } = options;
  const configuration = defined({
    acceptedOutputModes,
    historyLength,
    returnImmediately,
    taskPushNotificationConfig,
  });
  return defined({
    message: defined({
      ...given,
      messageId: given.messageId ?? options.messageId ?? newId(),
      role: given.role ?? "ROLE_USER",
      parts: given.parts ?? toParts(input as Content),
      contextId: given.contextId ?? options.contextId,
      taskId: given.taskId ?? options.taskId,
      referenceTaskIds: given.referenceTaskIds ?? options.referenceTaskIds,
    }),
    configuration: Object.keys(configuration).length > 0 ? configuration : undefined,
    metadata: options.metadata,
  });
}
