import { createParser } from "eventsource-parser";
import { tooLarge } from "./body.ts";
import type { HttpResponse } from "./exchange.ts";
import { networkError } from "./send.ts";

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
