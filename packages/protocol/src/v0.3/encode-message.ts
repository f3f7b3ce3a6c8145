import type { Message, Part } from "../types.ts";
import { isObject } from "../validation/reader.ts";
import type { Fields } from "./fields.ts";
import type { Spelling } from "./syntax.ts";

// Fields that are undefined here vanish when the result is serialised.

/** 0.3 gives a name and a media type to files alone, so text and data lose theirs. */
export function encodePart(part: Part, spelling: Spelling): Fields {
  const { text, raw, url, data, filename: name, mediaType: mimeType, metadata } = part;
  const json = spelling === "json";
  if (text !== undefined) return { kind: json ? "text" : undefined, text, metadata };
  if (raw !== undefined || url !== undefined) {
    return json
      ? { kind: "file", file: { bytes: raw, uri: url, name, mimeType }, metadata }
      : { file: { fileWithBytes: raw, fileWithUri: url, name, mimeType }, metadata };
  }
  const boxed = isObject(data)
    ? { data, metadata }
    : { data: { value: data }, metadata: { ...metadata, data_part_compat: true } };
  return json ? { kind: "data", ...boxed } : { ...boxed, data: { data: boxed.data } };
}

export function encodeMessage({ parts, referenceTaskIds, ...message }: Message, spelling: Spelling): Fields {
  const encoded = parts.map((part) => encodePart(part, spelling));
  // The proto file has no `referenceTaskIds`, and Python refuses a field that it does not know.
  if (spelling === "proto") return { ...message, content: encoded };
  const role = message.role === "ROLE_USER" ? "user" : "agent";
  return { kind: "message", ...message, role, parts: encoded, referenceTaskIds };
}
