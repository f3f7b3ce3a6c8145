import { createParser } from "eventsource-parser";
import type { Action, Update } from "../../src/inspector/api.ts";
import { record } from "./traffic.ts";

/** Asks the inspector's server to act, and passes on its updates. It never throws: a failure is an update. */
export async function perform(
  action: Action,
  onUpdate: (update: Update) => void,
  signal?: AbortSignal,
): Promise<void> {
  const unfinished = new Set<string>();
  const parser = createParser({
    onEvent({ data }) {
      const update: Update = JSON.parse(data);
      const { wire } = update;
      if (!wire) return onUpdate(update);
      unfinished[wire.end ? "delete" : "add"](wire.id);
      record(wire);
    },
  });
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(action), signal });
    if (!response.ok || !response.body) return onUpdate({ failure: { message: await response.text() } });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) parser.feed(read.value);
  } catch {
    const hint = "Start a2a inspect again.";
    if (!signal?.aborted) onUpdate({ failure: { message: "The inspector's server does not answer.", hint } });
  } finally {
    for (const id of unfinished) record({ id, left: true });
  }
}
