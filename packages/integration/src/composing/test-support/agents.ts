import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { expect, onTestFinished, vi } from "vitest";
import { listen } from "../../client/test-support/listen.ts";

/** Serves an agent on loopback until the test ends, with a client for it. */
export async function serve(name, agent, options = {}) {
  const errors = [];
  const handler = createHandler(
    {
      name,
      description: "An agent under test.",
      ...(typeof agent === "function" ? { onMessage: agent } : agent),
    },
    { onError: (error) => errors.push(error), ...options },
  );
  const server = await listen(a2a(handler));
  onTestFinished(async () => {
    await handler.close({ drainMs: 0 });
    server.close();
  });
  return { handler, errors, server, client: await connect(server.url, { cache: false }) };
}

/** An agent that passes every message on to `remote`. */
export const serveFront = (remote, fields, options) =>
  serve("Front", { onMessage: ({ message, task }) => task.delegate(remote, message), ...fields }, options);

export const stateOf = (task) => task.status.state.replace("TASK_STATE_", "");

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

export const reaches = (client, id, state) =>
  eventually(async () => expect(stateOf(await client.getTask(id))).toBe(state));

export const whenAborted = (signal) =>
  new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve())));

/** Reads a run up to its first chunk of text, and gives its task's id. */
export async function untilFirstChunk(run) {
  for await (const event of run) if (event.artifactUpdate) return event.artifactUpdate.taskId;
  throw new Error("The run had no chunk.");
}
