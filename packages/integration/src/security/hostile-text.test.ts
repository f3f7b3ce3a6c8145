import { format } from "node:util";
import { connect } from "@a2a/client";
import { A2AError, apiKey } from "@a2a/core";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { dialects, httpDialects } from "./test-support/dialects.ts";
import { hookUrl, mutedPush, refusalOf, say, serve } from "./test-support/served.ts";
import { localPush, startWebhook, withWebhook } from "./test-support/webhook.ts";

const hostile = "x\r\nX-Forged: 1\r\n\r\ndata: {}\n\n[a2a] forged\u001b[2J";
const everywhere = { messageId: hostile, contextId: hostile, metadata: { [hostile]: hostile } };

describe.each(dialects)("$name", (dialect) => {
  it("keeps line breaks in ids and metadata as data, in streams and in webhooks", async () => {
    const webhook = await startWebhook();
    const { open } = await (await serve(dialect, { push: localPush })).as();
    const request = say("task", everywhere, withWebhook({ id: hostile, url: webhook.url }));
    const { first, events } = await open("SendStreamingMessage", request);

    expect(first.task).toMatchObject({ contextId: hostile, history: [everywhere] });
    const rest = await Array.fromAsync(events);
    expect(rest.map((event) => (event.statusUpdate ?? event.artifactUpdate).contextId)).toEqual(
      Array(3).fill(hostile),
    );
    for (const { headers } of await webhook.told("completed")) {
      expect(JSON.stringify(headers)).not.toMatch(/forged/i);
    }
  });

  it("refuses a webhook's token or credentials that would break its headers", async () => {
    const { send } = await (await serve(dialect, { push: mutedPush })).as();
    for (const fields of [
      { token: hostile },
      { authentication: { scheme: hostile } },
      { authentication: { scheme: "Bearer", credentials: hostile } },
    ]) {
      const refusal = await refusalOf(send("task", {}, withWebhook({ url: hookUrl, ...fields })));
      expect(refusal.kind).toBe("InvalidParams");
    }
  });

  it("carries an error's message whole, whatever is in it", async () => {
    const onMessage = ({ contextId }) => Promise.reject(new A2AError("InvalidParams", contextId));
    const { send } = await (await serve(dialect, {}, { onMessage })).as();
    expect(await refusalOf(send("hi", everywhere))).toMatchObject({
      kind: "InvalidParams",
      message: hostile,
    });
  });

  it("logs an error that repeats a caller's text as one entry, and shows the caller none of it", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const onMessage = ({ contextId, message }) => {
      throw new Error(`No password for ${contextId}`, { cause: new Error(message.metadata[hostile]) });
    };
    const { send } = await (await serve(dialect, { onError: undefined }, { onMessage })).as();
    expect((await refusalOf(send("hi", everywhere))).message).toBe("Internal error");

    expect(log).toHaveBeenCalledOnce();
    const lines = format(...log.mock.calls[0]).split("\n");
    expect(lines[0]).toMatch(/^\[a2a\] Error: No password for x.*forged/);
    for (const line of lines.slice(1)) expect(line).toMatch(/^( {4}at | {2}Caused by )/);
    expect(lines.join("")).not.toMatch(/\p{Cc}/u);
  });
});

it.each(httpDialects)("$name puts nothing of a caller's ids in its response's headers", async (dialect) => {
  const { url } = await serve(dialect, { push: mutedPush });
  const headers = [];
  async function recording(...request) {
    const response = await fetch(...request);
    headers.push(...response.headers);
    return response;
  }
  const agent = await connect(url, { binding: dialect.binding, version: dialect.version, fetch: recording });
  const { task } = await agent.send("task", everywhere);
  await agent.createPushConfig(task.id, { id: hostile, url: hookUrl });
  expect((await agent.getPushConfig(task.id, hostile)).id).toBe(hostile);
  expect((await refusalOf(agent.getTask(hostile))).kind).toBe("TaskNotFound");
  expect(headers.join()).toContain("content-type");
  expect(headers.join()).not.toMatch(/forged/i);
});

describe.each(dialects)("on $name, __proto__", (dialect) => {
  const json = '{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}';
  const odd = () => JSON.parse(json);
  const sameJson = (value) => expect(Object.entries(value).sort()).toEqual(Object.entries(odd()).sort());
  afterEach(() => expect({}.polluted).toBeUndefined());

  it("is a plain key in metadata, data and the task's state", async () => {
    async function onMessage({ message, metadata, task }) {
      if (task.resumed) return { data: task.state };
      task.state = message.parts[0].data;
      await task.artifact({ metadata }, message.parts);
      return task.requireInput("More?");
    }
    const { call, send } = await (await serve(dialect, {}, { onMessage })).as();
    const request = { ...say("", { parts: [{ data: odd() }], metadata: odd() }), metadata: odd() };
    const { id } = (await call("SendMessage", request)).task;
    await send("go on", { taskId: id });

    const { history, artifacts } = await call("GetTask", { id });
    sameJson(history[0].metadata);
    sameJson(history[0].parts[0].data);
    sameJson(artifacts[0].metadata);
    sameJson(artifacts[1].parts[0].data);
  });

  it("is a plain id of a user, message, context, artifact, step or webhook", async () => {
    const id = "__proto__";
    async function onMessage({ user, task }) {
      await task.artifact({ artifactId: id }, await task.step(id, () => user.id));
    }
    const options = { auth: [apiKey({ keys: { [id]: "key" } })], push: mutedPush };
    const { call, send } = await (await serve(dialect, options, { onMessage })).as({ "x-api-key": "key" });
    const { task } = await send("hi", { messageId: id, contextId: id }, withWebhook({ id, url: hookUrl }));

    expect(task).toMatchObject({ contextId: id, artifacts: [{ artifactId: id, parts: [{ text: id }] }] });
    expect((await call("GetTaskPushNotificationConfig", { taskId: task.id, id })).url).toBe(hookUrl);
    expect((await refusalOf(call("GetTask", { id }))).kind).toBe("TaskNotFound");
  });
});

it.each(["SendMessage", "message/send", "__proto__", "constructor"])(
  "the method %s finds no field through __proto__",
  async (method) => {
    const { url, turns } = await serve(httpDialects[0]);
    const role = method === "SendMessage" ? "ROLE_USER" : "user";
    const message = JSON.stringify({ messageId: "m", role, parts: [{ kind: "text", text: "hi" }] });
    const body = `{"jsonrpc":"2.0","id":1,"method":"${method}","params":{"message":{"__proto__":${message}}}}`;
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    expect((await response.json()).error.code).toBe(/send/i.test(method) ? -32602 : -32601);
    expect(turns).toEqual([]);
  },
);
