import { filePart } from "@a2a/client";
import { type InputPart, NO_RESULT, type OutputFile } from "@a2a/core/bridge";
import {
  AIMessage,
  type BaseMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
  type ToolCall,
  ToolMessage,
} from "@langchain/core/messages";

/** The results of a run's tool calls, by id. Those of a step that has not ended are not in the state yet. */
export type ToolResults = Map<string, ToolMessage>;

const MEDIA = ["image", "audio", "video"];
const FILES = [...MEDIA, "file"];

export function humanMessage(input: InputPart[]): HumanMessage {
  if (input.every((part) => part.type === "text"))
    return new HumanMessage(input.map(({ text }) => text).join("\n"));
  const contentBlocks = input.map((part) => {
    if (part.type === "text") return part;
    const { base64: data, mediaType: mimeType, filename = "file" } = part;
    const type = MEDIA.find((kind) => mimeType.startsWith(`${kind}/`)) ?? "file";
    return { type: type as "file", data, mimeType, metadata: { filename } };
  });
  return new HumanMessage({ contentBlocks });
}

/** A checkpoint turns the bytes in a message into an object with a key for each, which no model takes. */
function withBase64(message: BaseMessage): BaseMessage {
  if (!Array.isArray(message.content)) return message;
  const content = message.content.map((block) => {
    const { type, data } = Object(block);
    if (!FILES.includes(type) || typeof data !== "object" || !data) return block;
    const bytes = data instanceof Uint8Array ? data : Uint8Array.from(Object.values(data));
    return { ...block, data: filePart(bytes).raw };
  });
  return Object.assign(Object.create(Object.getPrototypeOf(message)), message, { content });
}

export const messagesOf = ({ messages }: { messages?: unknown } = {}): BaseMessage[] =>
  Array.isArray(messages) ? messages.map(coerceMessageLikeToMessage).map(withBase64) : [];

/** Tells a message from another, and from an edit of itself. */
export function keyOf({ id, type, content }: BaseMessage): string {
  const json = JSON.stringify(content);
  let hash = 0;
  for (let at = 0; at < json.length; at++) hash = Math.imul(hash ^ json.charCodeAt(at), 0x01000193);
  return `${id} ${type} ${hash}`;
}

/** The messages that are not among those with these keys. Without ids, only their order tells alike ones apart. */
export function addedTo(keys: string[], messages: BaseMessage[]): BaseMessage[] {
  const places = new Map(keys.map((key, at) => [key, at] as const).reverse());
  let next = 0;
  return messages.filter((message) => {
    const at = message.id ? (places.get(keyOf(message)) ?? -1) : keys.indexOf(keyOf(message), next);
    next = at < 0 ? keys.length : at + 1;
    return at < 0;
  });
}

/** The tool calls at the end of a conversation that have no result. */
export function openCalls(messages: BaseMessage[]): ToolCall[] {
  const at = messages.findLastIndex(({ type }) => type !== "tool");
  const answered = messages.slice(at + 1).map((message) => (message as ToolMessage).tool_call_id);
  return ((messages[at] as AIMessage | undefined)?.tool_calls ?? []).filter(
    ({ id = "" }) => !answered.includes(id),
  );
}

/** The result of an open call. One that is among the messages belongs to an earlier call with the same id. */
export function newResult(
  callId: string,
  messages: BaseMessage[],
  known?: ToolResults,
): BaseMessage | undefined {
  const result = known?.get(callId);
  return result && !messages.some(({ id }) => id === result.id) ? withBase64(result) : undefined;
}

export const missingResults = (messages: BaseMessage[], known?: ToolResults): BaseMessage[] =>
  openCalls(messages).map(
    ({ id = "", name }) =>
      newResult(id, messages, known) ??
      new ToolMessage({
        id: crypto.randomUUID(),
        tool_call_id: id,
        name,
        content: NO_RESULT,
        status: "error",
      }),
  );

export function filesIn(message: BaseMessage): OutputFile[] {
  if (!AIMessage.isInstance(message) || typeof message.content === "string") return [];
  return message.contentBlocks.flatMap((block) => {
    const { type, data, url, mimeType, metadata } = block as {
      type: string;
      data?: string;
      url?: string;
      mimeType?: string;
      metadata?: { filename?: string };
    };
    const source = data ?? url;
    return source && FILES.includes(type)
      ? [{ data: source, mediaType: mimeType, filename: metadata?.filename }]
      : [];
  });
}

export function reasoningIn(message: BaseMessage): string {
  const { content, additional_kwargs: extra } = message;
  if (typeof extra.reasoning_content === "string") return extra.reasoning_content;
  if (typeof content === "string") return "";
  return message.contentBlocks.map((block) => (block.type === "reasoning" ? block.reasoning : "")).join("");
}
