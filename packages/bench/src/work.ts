import { setImmediate, setTimeout } from "node:timers/promises";

/*
 * What every agent under measurement does, by the first word of its message:
 *   echo <text>  replies with the message's text
 *   task <text>  makes a task with one artifact that holds the message's text
 *   chunks <n>   makes a task that streams n chunks
 *   hold <n>     the same, but only after a `release`
 *   clock <n>    after a `release`, streams the time, n times
 */

export const CHUNK = "lorem ";

let released = Promise.withResolvers<void>();

export function release(): void {
  released.resolve();
  released = Promise.withResolvers();
}

export const now = (): number => performance.timeOrigin + performance.now();

/** One chunk for each turn of the event loop, as a fast model would give them. */
export async function* chunksFor(text: string): AsyncGenerator<string> {
  const [verb, count] = text.split(" ");
  if (verb !== "chunks") await released.promise;
  for (let left = Number(count); left > 0; left--) {
    await (verb === "clock" ? setTimeout(20) : setImmediate());
    yield verb === "clock" ? `${now()} ` : CHUNK;
  }
}

export const verbOf = (text: string): string => text.split(" ", 1)[0] ?? "";
