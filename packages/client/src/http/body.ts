import { A2AError } from "@a2a/protocol";
import type { HttpResponse } from "./exchange.ts";
import { networkError } from "./send.ts";

export const tooLarge = (what: string, limit: number): A2AError =>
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
