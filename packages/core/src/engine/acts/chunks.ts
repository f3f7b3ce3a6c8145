import type { Content, Part } from "@a2a/protocol";
import { partsFrom } from "../log/content.ts";

/** The source is held back while this much waits to be written. */
export const BUFFER_LENGTH = 48 * 1024;
const EVENT_OVERHEAD = 200;

export const lengthOf = (parts: Part[]): number =>
  parts.reduce((sum, part) => sum + (part.text ?? JSON.stringify(part)).length, EVENT_OVERHEAD);

/** The parts of a chunk. An empty chunk has none. */
export const chunkOf = (content: Content): Part[] => (content === "" ? [] : partsFrom(content));
