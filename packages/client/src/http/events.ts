import { createParser, type EventSourceMessage } from "eventsource-parser";
import { Batched, mapEvents } from "../streams/batches.ts";
import { tooLarge } from "./body.ts";
import type { HttpResponse } from "./exchange.ts";
import { networkError } from "./send.ts";

async function* parse(body: HttpResponse["body"], limit: number): AsyncGenerator<EventSourceMessage[]> {
  const decoder = new TextDecoder();
  const parsed: EventSourceMessage[] = [];
  let overflowed = false;
  const parser = createParser({
    maxBufferSize: limit,
    onEvent(event) {
      if (event.data && event.event !== "ping") parsed.push(event);
    },
    onError({ type }) {
      overflowed ||= type === "max-buffer-size-exceeded";
    },
  });
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    if (parsed.length > 0) yield parsed.splice(0);
    if (overflowed) throw tooLarge("An event", limit);
  }
}

/** Reads server-sent events, passing the data of each through `decode`. */
export function readEvents<T>(
  { url, body }: HttpResponse,
  limit: number,
  decode: (data: string, eventName: string | undefined) => T,
): AsyncIterable<T> {
  return mapEvents(
    new Batched(parse(body, limit)),
    ({ data, event }) => {
      if (data.length > limit) throw tooLarge("An event", limit);
      return decode(data, event);
    },
    (error) => {
      throw networkError(url, error);
    },
  );
}
