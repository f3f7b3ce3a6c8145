import { setTimeout as sleep } from "node:timers/promises";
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
])("the options %j are refused at once", (options, words) => {
  expect(() => createHandler(agent, options)).toThrow(words);
});

it("an adapter refuses options that a finished handler would ignore", () => {
  const handler = createHandler(agent);
  expect(toHandler(handler)).toBe(handler);
  expect(() => toHandler(handler, { path: "/a" })).toThrow("Give them to createHandler");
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
