import { type Message, textOf } from "@a2a/protocol";
import { isObject } from "@a2a/protocol/wire";

/** One thing said earlier in a Copilot Studio conversation. */
export interface ChatEntry {
  role: "user" | "agent";
  /** The speaker as Copilot Studio names it: an agent's name, or for the user `"user"` or `""`. */
  from: string;
  /** Without surrounding white space. */
  text: string;
  /** Such as `en-US`. */
  locale: string | undefined;
  /** As Copilot Studio wrote it. */
  timestamp: string | undefined;
}

const HISTORY_KEY = "copilotstudio.microsoft.com/a2a/chathistory";

const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The list comes either bare or inside a serialised optional, `[{ HasValue, Value }]`. */
const unwrap = (item: unknown): unknown => (isObject(item) && "Value" in item ? item.Value : item);

function toEntry(item: unknown): ChatEntry[] {
  if (!isObject(item) || typeof item.Text !== "string") return [];
  const from = stringOf(item.From) ?? "";
  const role = from === "" || from.toLowerCase() === "user" ? "user" : "agent";
  return [
    {
      role,
      from,
      text: item.Text.trim(),
      locale: stringOf(item.Locale),
      timestamp: stringOf(item.Timestamp),
    },
  ];
}

/**
 * What was said before this message, oldest first, as Microsoft Copilot Studio reports it. The list
 * is empty for any other caller. Like the message, it is the caller's word: trust it no further.
 *
 * @example
 * onMessage: ({ message, text }) => answer(text, chatHistory(message))
 */
export function chatHistory(message: Message): ChatEntry[] {
  const given = message.metadata?.[HISTORY_KEY];
  const entries = Array.isArray(given) ? given.flatMap(unwrap).flatMap(toEntry) : [];
  const last = entries.at(-1);
  const repeatsMessage = last?.role === "user" && last.text === textOf(message).trim();
  return repeatsMessage ? entries.slice(0, -1) : entries;
}
