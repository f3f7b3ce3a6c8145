import { A2AError } from "@a2a/protocol";
import type { Limits } from "../limits.ts";
import type { HttpRequest } from "./exchange.ts";

const tooLarge = (limit: number): A2AError =>
  new A2AError("PayloadTooLarge", `The request body is larger than the limit of ${limit} bytes.`);

async function readUndeclared(body: HttpRequest["body"], limit: number): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.byteLength;
    if (size > limit) throw tooLarge(limit);
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}

export async function readBody(request: HttpRequest, { bodyBytes }: Limits): Promise<string> {
  const declared = Number(request.headers.get("content-length") ?? Number.NaN);
  if (declared > bodyBytes) throw tooLarge(bodyBytes);
  let text: string;
  try {
    text = await (declared >= 0 ? request.text() : readUndeclared(request.body, bodyBytes));
  } catch (cause) {
    throw cause instanceof A2AError
      ? cause
      : new A2AError("InvalidRequest", "The request body could not be read.", { cause });
  }
  // The application's own parser may have inflated the body past its declared length.
  if (text.length > bodyBytes) throw tooLarge(bodyBytes);
  return text;
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 91, 93, 123, 125];

/** Looks before parsing, because parsing megabytes of brackets is itself the harm. */
function nestsDeeperThan(json: string, limit: number): boolean {
  // Anything shorter that opens so many brackets does not close them, and the parser refuses it.
  if (json.length <= 2 * limit) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const unit = json.charCodeAt(index);
    if (inString) {
      if (unit === BACKSLASH) index++;
      else if (unit === QUOTE) inString = false;
    } else if (unit === QUOTE) inString = true;
    else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) depth--;
    else if ((unit === OPEN_LIST || unit === OPEN_OBJECT) && ++depth > limit) return true;
  }
  return false;
}

export function parseJson(text: string, contentType: string | null, { jsonDepth }: Limits): unknown {
  // Besides being the specification's rule, this keeps a web page from posting without a preflight.
  if (
    contentType !== "application/json" &&
    !/^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i.test(contentType ?? "")
  ) {
    throw new A2AError("ContentTypeNotSupported", "Send the request with Content-Type: application/json.");
  }
  if (nestsDeeperThan(text, jsonDepth)) {
    throw new A2AError("InvalidRequest", `The request nests deeper than the limit of ${jsonDepth} levels.`);
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new A2AError("ParseError", "The request body is not valid JSON.", { cause });
  }
}
