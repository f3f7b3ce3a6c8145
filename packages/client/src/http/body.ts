import { A2AError } from "@a2a/protocol";
import { createParser } from "eventsource-parser";
import type { HttpResponse } from "./exchange.ts";
import { networkError } from "./send.ts";

const tooLarge = (what: string, limit: number): A2AError =>
  new A2AError("InvalidAgentResponse", `${what} is larger than the limit of ${limit} bytes`);

/** The JSON value of a text, or nothing if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a whole body, and stops as soon as it passes the limit. */
export async function readText(
  { url, body }: Pick<HttpResponse, "url" | "body">,
  limit: number,
): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > limit) throw tooLarge("The response", limit);
      text += decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw networkError(url, error);
  }
  return text + decoder.decode();
}

/** Reads server-sent events, passing the data of each through `decode`. */
export async function* readEvents<T>(
  { url, body }: HttpResponse,
  limit: number,
  decode: (data: string, eventName: string | undefined) => T,
): AsyncGenerator<T> {
  const decoder = new TextDecoder();
  const parsed: { data: string; event?: string | undefined }[] = [];
  let overflowed = false;
  const parser = createParser({
    maxBufferSize: limit,
    onEvent: (event) => parsed.push(event),
    onError: ({ type }) => {
      overflowed ||= type === "max-buffer-size-exceeded";
    },
  });
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      for (const { data, event } of parsed.splice(0)) {
        if (data.length > limit) throw tooLarge("An event", limit);
        if (data && event !== "ping") yield decode(data, event);
      }
      if (overflowed) throw tooLarge("An event", limit);
    }
  } catch (error) {
    throw networkError(url, error);
  }
}
