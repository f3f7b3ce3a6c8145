import { expect, test } from "vitest";
import { say, sayProto, sayV03, serve } from "./test-support/agent.ts";

const version = (value) => (value === undefined ? {} : { "a2a-version": value });

test.each([undefined, "", "1.0", "1.0.1"])("1.0 is served with the version %j", async (given) => {
  const { rpc, post } = serve();
  expect((await rpc("SendMessage", say("hi"), version(given))).body.result.message.role).toBe("ROLE_AGENT");
  expect((await post("/message:send", say("hi"), version(given))).body.message.parts).toEqual([
    { text: "hi" },
  ]);
});

test.each([undefined, "", "0.3", "0.3.0", "0.2.6"])("0.3 is served with the version %j", async (given) => {
  const { rpc, post } = serve();
  expect((await rpc("message/send", sayV03("hi"), version(given))).body.result.role).toBe("agent");
  expect((await post("/v1/message:send", sayProto("hi"), version(given))).body.message.content).toEqual([
    { text: "hi" },
  ]);
});

test.each(["2.0", "1.1", "latest"])("the version %s is refused, in a header or a query", async (given) => {
  const { rpc, get } = serve();
  const { error } = (await rpc("SendMessage", say("hi"), version(given))).body;
  expect(error).toMatchObject({ code: -32009, message: expect.stringMatching(/1\.0.*0\.3/) });
  expect((await rpc("SendMessage", say("hi"), {}, `?A2A-Version=${given}`)).body.error.code).toBe(-32009);
  expect(await get(`/tasks?A2A-Version=${given}`)).toMatchObject({
    status: 400,
    body: { error: { details: [{ reason: "VERSION_NOT_SUPPORTED" }] } },
  });
});

test("a method of the other version is not found", async () => {
  const { rpc } = serve();
  expect((await rpc("message/send", sayV03("hi"), version("1.0"))).body.error.code).toBe(-32601);
  expect((await rpc("SendMessage", say("hi"), version("0.3"))).body.error.code).toBe(-32601);
});

test("with 1.0 alone, a 0.3 caller is told so", async () => {
  const { rpc, post } = serve({ versions: ["1.0"] });
  expect((await rpc("SendMessage", say("hi"))).body.result).toBeDefined();
  expect((await rpc("message/send", sayV03("hi"))).body.error.code).toBe(-32009);
  expect((await rpc("message/send", sayV03("hi"), version("0.3"))).body.error.code).toBe(-32009);
  expect((await post("/v1/message:send", sayProto("hi"))).status).toBe(400);
});

test("with 0.3 alone, a 1.0 caller is told so", async () => {
  const { rpc, post } = serve({ versions: ["0.3"] });
  expect((await rpc("message/send", sayV03("hi"))).body.result).toBeDefined();
  expect((await rpc("SendMessage", say("hi"))).body.error.code).toBe(-32009);
  expect((await post("/message:send", say("hi"), version("1.0"))).body.error.details[0].reason).toBe(
    "VERSION_NOT_SUPPORTED",
  );
});

test.each([[[]], [["2.0"]]])("the option %j is refused at once", (versions) => {
  expect(() => serve({ versions })).toThrow(/versions/);
});
