import { isObject } from "@a2a/protocol/wire";
import { type DescMessage, fromJson, type Message, toJson } from "@bufbuild/protobuf";

/** How `JSON.stringify` writes half of a surrogate pair. */
const LONE_SURROGATE = /\\ud[89a-f]/;

function wellFormed(_name: string, value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name.toWellFormed(), field]));
}

/**
 * Makes a protobuf message of the text of an A2A 1.0 value. Protobuf's strings are UTF-8, so half of a
 * surrogate pair becomes U+FFFD: refusing it would make a task unreadable, and every list that holds it.
 */
export function toMessage(schema: DescMessage, json: string): Message {
  const value = JSON.parse(json, LONE_SURROGATE.test(json) ? wellFormed : undefined);
  return fromJson(schema, value, { ignoreUnknownFields: true, recursionLimit: Number.POSITIVE_INFINITY });
}

/** The A2A 1.0 value of a message, still to be validated. Throws if JSON cannot hold it, as with NaN. */
export function fromMessage(schema: DescMessage, message: Message): unknown {
  return toJson(schema, message);
}
