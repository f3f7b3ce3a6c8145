import { randomBytes } from "node:crypto";
import { connect, filePart, filesOf } from "@a2a/client";
import { a2a } from "@a2a/core/node";
import { describe, expect, test } from "vitest";
import { echo, envelope, errorOf, message, post } from "./test-support/calls.ts";
import { listen, stacks } from "./test-support/frameworks.ts";

const send = (fields) => envelope("SendMessage", { message: message(fields) });
const nested = (depth) =>
  JSON.stringify(send({ parts: [{ data: "HERE" }] })).replace(
    '"HERE"',
    "[".repeat(depth) + "]".repeat(depth),
  );

const badCalls = [
  ["broken JSON", '{"jsonrpc":', -32700, /not valid JSON/],
  ["no body", "", -32700, /no body/],
  ["a bare number", "42", -32600, /must be an object/],
  ["a bad envelope", { ...send(), jsonrpc: "1.0" }, -32600, /jsonrpc/],
  ["no parts", send({ parts: [] }), -32602, /message\.parts/],
  ["an unknown role", send({ role: "ROLE_BOSS" }), -32602, /message\.role/],
  ["a part with no content", send({ parts: [{}] }), -32602, /message\.parts\[0\]/],
  ["a part with two", send({ parts: [{ text: "a", data: 1 }] }), -32602, /message\.parts\[0\]/],
  ["JSON just too deep", nested(128), -32600, /nests deeper/],
  ["JSON deeper than the stack", nested(100_000), -32600, /nests deeper/],
];

describe.each(stacks)("$name", ({ start }) => {
  test("answers each bad call with the same JSON-RPC error", async () => {
    const url = await start({ agents: [[echo]] });
    for (const [what, body, code, words] of badCalls) {
      const expected = { http: 200, code, message: expect.stringMatching(words) };
      expect.soft(await errorOf(post(url, body)), what).toMatchObject(expected);
    }
  });

  test("answers bad HTTP+JSON calls with a status", async () => {
    const url = `${await start({ agents: [[echo]] })}/message:send`;
    for (const body of ['{"message":', { message: message({ parts: [] }) }]) {
      expect(await errorOf(post(url, body))).toMatchObject({ http: 400, status: "INVALID_ARGUMENT" });
    }
  });

  test.each(["text/plain", "nonsense"])("refuses the content type %s", async (type) => {
    const refused = post(await start({ agents: [[echo]] }), send(), { headers: { "content-type": type } });
    expect(await errorOf(refused)).toMatchObject({ code: -32005 });
  });

  test.each([false, true])("refuses an oversized body (chunked: %s), and serves on", async (chunked) => {
    const url = await start({ agents: [[echo, { limits: { bodyBytes: 50_000 } }]] });
    const large = send({ parts: [{ text: "x".repeat(200_000) }] });
    const words = expect.stringContaining("limit of 50000 bytes");
    for (const [path, code] of [
      ["", -32600],
      ["/message:send", 413],
    ]) {
      const refusal = await errorOf(post(url + path, large, { chunked }));
      expect(refusal).toMatchObject({ http: 413, code, message: words });
    }
    const parts = [{ text: "ü€".repeat(5000) }];
    expect((await (await post(url, send({ parts }), { chunked })).json()).result.message.parts).toEqual(
      parts,
    );
  });

  test("carries a file of five megabytes there and back", async () => {
    const bytes = randomBytes(5_000_000);
    const agent = await connect(await start({ agents: [[echo]] }));
    const [file] = filesOf((await agent.send(filePart(bytes))).message);
    expect(bytes.equals(file.bytes)).toBe(true);
  });
});

test("reads a Node request that the application has set to give text", async () => {
  const agent = a2a(echo);
  const url = await listen((request, response) => agent(request.setEncoding("utf8"), response));
  expect((await (await connect(url)).send("Grüße")).text).toBe("Grüße");
});
