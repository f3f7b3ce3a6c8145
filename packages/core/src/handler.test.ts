import { setTimeout as sleep } from "node:timers/promises";
import { A2AError } from "@a2a/protocol";
import { describe, expect, it } from "vitest";
import { message, serve } from "./engine/test-support/served.ts";
import { createHandler, toHandler } from "./handler.ts";

const agent = { name: "Test", description: "A test.", onMessage: () => "ok" };

it.each([
  [{ path: "https://agent.test/a" }, 'path must be a path such as "/agent"'],
  [{ path: "/a?b" }, 'path must be a path such as "/agent"'],
  [{ publicUrl: "agent.test" }, "publicUrl must be an absolute http or https URL"],
  [{ limits: { bodySize: 1 } }, 'Unknown limit "bodySize"'],
  [{ limits: { bodyBytes: 0 } }, "limits.bodyBytes must be above 0"],
  [{ limits: { bodyBytes: "1mb" } }, "limits.bodyBytes must be above 0"],
  [{ heartbeatMs: 0 }, "heartbeatMs must be above 0"],
  [{ heartbeatMs: Number.POSITIVE_INFINITY }, "heartbeatMs must be above 0 and below"],
  [{ leaseMs: Number.NaN }, "leaseMs must be above 0"],
  [{ leaseMs: "15000" }, "leaseMs must be above 0"],
  [{ store: "tasks.db" }, "store must be a task store"],
  [{ store: Promise.resolve() }, "store must be a task store"],
  [{ onError: console }, "onError of createHandler must be a function"],
  [{ tenants: "acme" }, "tenants must be a list or a function"],
  [{ tenants: new Set(["acme"]) }, "tenants must be a list or a function"],
  [{ cors: true }, "cors needs an origin"],
  [{ cors: { origin: /\.test$/ } }, "cors needs an origin"],
  [{ cors: { origin: "https://shop.example/" } }, 'Write it as "https://shop.example"'],
  [{ cors: { origin: ["app://shop", "https://Shop.example:443"] } }, 'Write it as "https://shop.example"'],
  [{ cors: { origin: "localhost:3000" } }, "with a scheme and no path"],
  [{ cors: { origin: "https://*.example" } }, "a function for a pattern"],
  [{ cors: { origin: ["*"] } }, 'Give "*" alone'],
  [{ cors: { origin: "*", credential: true } }, 'cors has no option "credential"'],
])("the options %j are refused at once", (options, words) => {
  expect(() => createHandler(agent, options)).toThrow(words);
});

it("an adapter refuses options that a finished handler would ignore", () => {
  const handler = createHandler(agent);
  expect(toHandler(handler)).toBe(handler);
  expect(() => toHandler(handler, { path: "/a" })).toThrow("Give them to createHandler");
});

it("an adapter says so when it is given no agent", () => {
  expect(() => toHandler(undefined)).toThrow("An agent needs an onMessage function.");
});

describe.each([
  ["throws", (text) => new URL(text).port === "", "Invalid URL"],
  ["is async", async () => false, "must answer at once"],
])("a test that %s refuses, and is reported", (_, test, words) => {
  it("for an origin", async () => {
    const { post, errors } = serve(agent, { cors: { origin: test } });
    const { headers } = await post("ListTasks", {}, { origin: "null" });
    expect(headers.get("access-control-allow-origin")).toBeNull();
    expect(errors).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  it("for a tenant", async () => {
    const { handler, call, errors } = serve(agent, { tenants: test });
    expect((await handler.fetch("http://agent.test/acme/tasks")).status).toBe(404);
    expect(errors).toMatchObject([{ message: expect.stringContaining(words) }]);
    await expect(call("ListTasks", { tenant: "acme" })).rejects.toMatchObject({ code: -32602 });
  });
});

it("an A2AError whose data is not JSON is the agent's failure", async () => {
  const { send, stream, errors } = serve(() => {
    throw new A2AError("InvalidParams", "Too many.", { data: { count: 1n } });
  });
  await expect(send("hi")).rejects.toMatchObject({ code: -32603 });
  await expect(stream("hi")).rejects.toMatchObject({ code: -32603 });
  expect(errors[0]).toMatchObject({ message: "An A2AError's data must be JSON.", cause: { code: -32602 } });
});

describe("limits on a body", () => {
  const envelope = (part) =>
    `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":{"messageId":"m","role":"ROLE_USER","parts":[${part}]}}}`;
  const ofBytes = (bytes) => envelope(`{"text":"${"x".repeat(bytes - envelope('{"text":""}').length)}"}`);
  // The envelope, its params, the message, its parts and the part are five levels.
  const ofDepth = (depth) => envelope(`{"data":${"[".repeat(depth - 5)}${"]".repeat(depth - 5)}}`);

  async function answerTo(body, limits) {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body };
    const { result, error } = await (
      await serve(agent, { limits }).handler.fetch("http://a.test", init)
    ).json();
    return error?.message ?? result.message.parts[0].text;
  }

  it.each([
    ["16 MiB by default", ofBytes, 16 * 1024 * 1024, {}],
    ["the bytes that are set", ofBytes, 500, { bodyBytes: 500 }],
    ["128 levels by default", ofDepth, 128, {}],
    ["the levels that are set", ofDepth, 200, { jsonDepth: 200 }],
  ])("allow %s, and no more", async (_, bodyOf, limit, limits) => {
    expect(await answerTo(bodyOf(limit), limits)).toBe("ok");
    expect(await answerTo(bodyOf(limit + 1), limits)).toContain(`limit of ${limit}`);
  });

  it("do not take brackets in text for nesting", async () => {
    expect(await answerTo(envelope(JSON.stringify({ text: `\\"${"[".repeat(500)}` })))).toBe("ok");
  });
});

it("unknown fields are ignored at every level, and an object is not taken for text", async () => {
  const { call, send } = serve(({ message }) => ({ data: message }));
  const sent = message("hi");
  const extended = { ...sent, later: 1, parts: [{ text: "hi", later: 1 }] };
  const reply = await call("SendMessage", { message: extended, configuration: { later: 1 }, later: 1 });
  expect(reply.message.parts[0].data).toEqual(sent);
  await expect(send({ an: "object" })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("message.parts[0].text"),
  });
});

it("a drain without a deadline waits for the running turn", async () => {
  const { handler, stream } = serve(({ task }) => task.working().then(() => sleep(100, "done")));
  const events = await stream("go");
  await handler.close({ drainMs: Number.POSITIVE_INFINITY });
  expect((await events.rest()).at(-1).statusUpdate.status.state).toBe("TASK_STATE_COMPLETED");
});
