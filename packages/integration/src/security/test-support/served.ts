import { once } from "node:events";
import { connect } from "@a2a/client";
import { apiKey, createHandler } from "@a2a/core";
import { onTestFinished } from "vitest";
import type { Dialect } from "./dialects.ts";

export const keys = { ann: "key-of-ann", bob: "key-of-bob" };
export const byKey = () => [apiKey({ keys })];
export const ann = { "x-api-key": keys.ann };
export const bob = { "x-api-key": keys.bob };

/** Push that looks nothing up and sends nothing. */
export const mutedPush = {
  allow: ["hooks.test"],
  resolve: async () => [],
  fetch: async () => new Response(null, { status: 204 }),
};
export const hookUrl = "https://hooks.test/a2a";

export const say = (text, fields = {}, configuration = undefined) => ({
  message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }], ...fields },
  configuration,
});

/** A valid request for each operation, about this task and its webhook `hook`. */
export const requests = {
  SendMessage: (taskId) => say("more", { taskId }),
  SendStreamingMessage: (taskId) => say("more", { taskId }),
  GetTask: (id) => ({ id }),
  ListTasks: () => ({}),
  CancelTask: (id) => ({ id }),
  SubscribeToTask: (id) => ({ id }),
  CreateTaskPushNotificationConfig: (taskId) => ({ taskId, id: "hook", url: `${hookUrl}/other` }),
  GetTaskPushNotificationConfig: (taskId) => ({ taskId, id: "hook" }),
  ListTaskPushNotificationConfigs: (taskId) => ({ taskId }),
  DeleteTaskPushNotificationConfig: (taskId) => ({ taskId, id: "hook" }),
  GetExtendedAgentCard: () => ({}),
};

export const operationsOf = ({ lacks = [] }: Dialect) =>
  Object.keys(requests).filter((operation) => !lacks.includes(operation));

/** Gives the error of a call that must fail. */
export const refusalOf = (call) =>
  call.then(
    (result) => Promise.reject(new Error(`The call was answered with ${JSON.stringify(result)}`)),
    (error) => error,
  );

/** Does what the text says. */
async function obey({ text, task, signal }) {
  if (text === "ask") return task.requireInput("Which one?");
  if (text === "task") return task.artifact({ name: "answer" }, "42");
  if (text !== "hold") return `Got ${text}`;
  await task.working();
  if (!signal.aborted) await once(signal, "abort");
}

function callerOf({ operations }) {
  async function open(operation, request, options) {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const stream = await operations.stream(operation, request, { ...options, signal: stop.signal });
    const events = stream[Symbol.asyncIterator]();
    // A binding may refuse in the stream's first event.
    const { value: first } = await events.next();
    return { first, events, leave: () => stop.abort() };
  }
  /** Of a stream, gives the first event. */
  async function call(operation, request, options) {
    if (!/Stream|Subscribe/.test(operation)) return operations.call(operation, request, options, false);
    const { first, leave } = await open(operation, request, options);
    leave();
    return first;
  }
  const send = (text, fields, configuration) => call("SendMessage", say(text, fields, configuration));
  const hold = async () => (await send("hold", {}, { returnImmediately: true })).task;
  return { call, open, send, hold };
}

async function reach(handler, dialect: Dialect) {
  const { url, transports } = await dialect.serve(handler);
  const card = {
    name: "Guarded",
    capabilities: { streaming: true },
    supportedInterfaces: [{ url, protocolBinding: dialect.binding, protocolVersion: dialect.version }],
  };
  return { url, as: async (headers = {}) => callerOf(await connect(card, { transports, headers })) };
}

/** Serves an agent in one dialect. `as(headers)` gives a caller that sends those headers. */
export async function serve(dialect: Dialect, options = {}, fields = {}) {
  const errors = [];
  const turns = [];
  const { onMessage = obey } = fields;
  const handler = createHandler(
    {
      name: "Guarded",
      description: "Does as it is told.",
      extendedCard: (card, { user }) => ({ ...card, description: `For ${user.id}` }),
      ...fields,
      onMessage(turn) {
        turns.push(turn);
        return onMessage(turn);
      },
    },
    { onError: (error) => errors.push(error), ...options },
  );
  const { url, as } = await reach(handler, dialect);
  onTestFinished(() => handler.close({ drainMs: 0 }));
  return { handler, url, errors, turns, as, alsoIn: async (other) => (await reach(handler, other)).as };
}
