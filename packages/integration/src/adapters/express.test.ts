import { gzipSync } from "node:zlib";
import { a2a } from "@a2a/express";
import express5 from "express";
import express4 from "express-4";
import { describe, expect, test, vi } from "vitest";
import { agentOf, echo, envelope, errorOf, message, post } from "./test-support/calls.ts";
import { listen } from "./test-support/frameworks.ts";

const send = (text) => envelope("SendMessage", { message: message({ parts: [{ text }] }) });
const ownErrors = (error, _req, res, _next) => res.status(418).send(error.type ?? error.message);

describe.each([
  ["Express 5", express5],
  ["Express 4", express4],
])("%s", (_name, express) => {
  test.each([
    ["json", {}],
    ["raw", { type: "*/*" }],
    ["text", { type: "*/*" }],
    ["urlencoded", { extended: true }],
  ])("serves after express.%s()", async (parser, options) => {
    const url = await listen(express().use(express[parser](options), a2a(echo)));
    for (const type of ["application/json", "application/a2a+json"]) {
      const response = await post(url, send("grüß"), { headers: { "content-type": type } });
      expect((await response.json()).result.message.parts).toEqual([{ text: "grüß" }]);
    }
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    expect(await errorOf(post(url, "jsonrpc=2.0", { headers }))).toMatchObject({ code: -32005 });
  });

  test("says that a body was over the limit of express.json(), on both bindings", async () => {
    const url = await listen(express().use(express.json()).use("/api", a2a(echo)));
    const large = send("x".repeat(200_000));
    const refusal = { http: 413, message: expect.stringMatching(/102400 bytes.*express\.json\(\)/) };
    expect(await errorOf(post(`${url}/api`, large))).toMatchObject({ ...refusal, code: -32600 });
    const rest = await errorOf(post(`${url}/api/message:send`, large, { chunked: true }));
    expect(rest).toMatchObject({ ...refusal, status: "RESOURCE_EXHAUSTED" });
  });

  test.each([
    [{ "content-type": "application/json; charset=latin1" }, -32005],
    [{ "content-encoding": "rot13" }, -32005],
    [{ "content-encoding": "gzip" }, -32600],
  ])("words the parser's refusal of %j", async (headers, code) => {
    const url = await listen(express().use(express.json(), a2a(echo)));
    expect(await errorOf(post(url, send("hi"), { headers }))).toMatchObject({ code });
  });

  test("holds a body that the parser inflated to the agent's limit", async () => {
    const url = await listen(express().use(express.json(), a2a(echo, { limits: { bodyBytes: 1000 } })));
    const body = gzipSync(JSON.stringify(send("x".repeat(5000))));
    expect((await post(url, body, { headers: { "content-encoding": "gzip" } })).status).toBe(413);
  });

  test("a parser's error, which skips the application's guards, runs no operation", async () => {
    const operation = vi.fn((_call, next) => next());
    const guard = (_req, res) => res.sendStatus(401);
    const url = await listen(express().use(express.json(), guard, a2a(echo, { middleware: [operation] })));
    const broken = { method: "DELETE", headers: { "content-type": "application/json" }, body: "{" };
    const refusal = await errorOf(fetch(`${url}/tasks/1/pushNotificationConfigs/1`, broken));
    expect(refusal).toMatchObject({ http: 400, message: "The request body is not valid JSON." });
    expect(operation).not.toHaveBeenCalled();
  });

  test("leaves other errors, and other routes' parser errors, to the application", async () => {
    const guard = (_req, _res, next) => next(new Error("No entry"));
    const url = await listen(express().use(express.json(), guard, a2a(echo), ownErrors));
    expect(await (await post(url, send("hi"))).text()).toBe("No entry");
    expect(await (await post(`${url}/notes`, "{")).text()).toBe("entity.parse.failed");
  });

  test("answers for an agent in a router, which errors skip, when onParserError is beside it", async () => {
    const [serve, onParserError] = a2a(echo);
    const url = await listen(
      express().use(express.json()).use("/api", express.Router().use(serve), onParserError),
    );
    expect(await errorOf(post(`${url}/api`, "{"))).toMatchObject({ code: -32700 });
  });

  test("gives the agent the prefix's parameters", async () => {
    const agent = agentOf(({ locals }) => locals.request.params.org);
    const url = await listen(express().use("/orgs/:org", a2a(agent)));
    expect(await (await post(`${url}/orgs/acme`, send("hi"))).text()).toContain('"text":"acme"');
  });
});
