import { connect } from "@a2a/client";
import { apiKey, createHandler } from "@a2a/core";
import { describe, expect, test } from "vitest";
import { agentOf, echo, envelope, errorOf, message, openStream, post } from "./test-support/calls.ts";
import { frameworks, frameworksWith } from "./test-support/frameworks.ts";

const CARD = "/.well-known/agent-card.json";
const worker = (name) => agentOf(({ task }) => task.artifact({}, name), name);
const textAt = async (url, init) => (await fetch(url, init)).text();
const cardAt = async (url, headers) => (await fetch(url + CARD, { headers })).json();

/** Finds the agent by its card, and uses it on both bindings in both versions. */
async function expectAgentAt(url, name) {
  for (const binding of ["JSONRPC", "HTTP+JSON"]) {
    for (const version of ["1.0", "0.3"]) {
      const agent = await connect(url, { binding, version });
      expect(agent.endpoint.url).toBe(url);
      const { task, text } = await agent.stream("hi").result();
      expect(text).toBe(name);
      expect((await agent.getTask(task.id)).status.state).toBe("TASK_STATE_COMPLETED");
      await expect(agent.cancelTask(task.id)).rejects.toMatchObject({ kind: "TaskNotCancelable" });
    }
  }
}

describe.each(frameworks)("$name", ({ start }) => {
  test("serves a handler at the root", async () => {
    await expectAgentAt(await start({ agents: [[createHandler(worker("One"))]] }), "One");
  });

  test("serves two agents, and the first one's card at the origin", async () => {
    const agents = ["one", "two"].map((name) => [worker(name), { path: `/${name}` }]);
    const origin = await start({ agents });
    await expectAgentAt(`${origin}/one`, "one");
    await expectAgentAt(`${origin}/two`, "two");
    expect((await cardAt(origin)).name).toBe("one");
  });

  test("serves a trailing slash, a path that needs escaping and a long tenant", async () => {
    const url = `${await start({ agents: [[echo, { path: "/café" }]] })}/caf%C3%A9`;
    const called = await post(`${url}/`, envelope("SendMessage", { message: message() }));
    expect((await called.json()).result.message.parts).toEqual([{ text: "hi" }]);
    expect((await post(`${url}/${"t".repeat(300)}/message:send`, { message: message() })).status).toBe(200);
  });

  test.each(["/", "/agent"])("at %s, leaves the application's routes and 404s alone", async (path) => {
    const origin = await start({ agents: [[echo, { path }]] });
    expect(await textAt(origin)).toBe("home");
    expect(await (await post(`${origin}/notes`, { note: 1 })).json()).toEqual({ note: 1 });
    for (const lost of ["/nowhere", "/agent", "/agent/nowhere", "/api/tasks", "/agents/tasks/1"]) {
      expect(await textAt(origin + lost)).toBe("lost");
    }
    expect(await textAt(`${origin}/agent/tasks`, { method: "PUT" })).toBe("lost");
  });

  test("shares the root with the application's wildcard", async () => {
    const origin = await start({ agents: [[worker("One")]], wildcard: true });
    for (const path of ["/page", "/api/tasks", "/api/tasks/1", "/message:send"]) {
      expect(await textAt(origin + path)).toBe("wildcard");
    }
    await expectAgentAt(origin, "One");
  });

  test("gives the agent the headers, and what middleware put on the request", async () => {
    const agent = agentOf(({ locals, headers }) =>
      [locals.account ?? locals.request.account, locals.request.method, headers.get("x-trace")].join(" "),
    );
    const client = await connect(await start({ agents: [[agent]] }), { headers: { "X-Trace": "7" } });
    expect((await client.send("hi")).text).toBe("acme POST 7");
  });

  test("keeps the application's headers on answers, errors, streams and the card", async () => {
    const origin = await start({ agents: [[worker("One")]] });
    const card = await fetch(origin + CARD);
    const answer = await post(`${origin}/message:send`, { message: message() });
    const { response: stream } = await openStream(origin);
    for (const { headers } of [card, answer, stream, await fetch(`${origin}/tasks/none`)]) {
      expect([headers.get("x-app"), ...headers.getSetCookie()]).toEqual(["seen", "visit=1"]);
    }
    expect(card.headers.get("vary")).toMatch(/^Cookie, A2A-Version/);
  });

  test("answers wrong credentials with a 401, and shows the card to anyone", async () => {
    const auth = [
      apiKey({ header: "X-Key", verify: (key) => (key === "right" ? { id: "ann" } : undefined) }),
    ];
    const origin = await start({ agents: [[echo, { auth }]] });
    const send = (key) =>
      post(origin, envelope("SendMessage", { message: message() }), { headers: { "x-key": key } });
    expect(await errorOf(send("wrong"))).toMatchObject({ http: 401, code: expect.any(Number) });
    expect((await (await send("right")).json()).result.message.parts).toEqual([{ text: "hi" }]);
    expect((await cardAt(origin)).name).toBe("Echo");
  });

  test("answers HEAD, conditional requests and preflights", async () => {
    const origin = await start({ agents: [[echo, { cors: { origin: "*" } }]] });
    const head = await fetch(origin + CARD, { method: "HEAD" });
    const again = await fetch(origin + CARD, { headers: { "if-none-match": head.headers.get("etag") } });
    const headers = { origin: "https://page.example", "access-control-request-method": "POST" };
    const preflight = await fetch(origin, { method: "OPTIONS", headers });
    expect([head.status, again.status, preflight.status]).toEqual([200, 304, 204]);
    expect(preflight.headers.get("access-control-allow-origin")).toBe("*");
  });
});

describe.each(frameworksWith("prefix"))("$name in a sub-router", ({ start }) => {
  test.each([
    ["/api", "/agent", "/api/agent"],
    ["/api", "/", "/api"],
    ["/orgs/:id", "/agent", "/orgs/a%20b%2Fc/agent"],
    ["/orgs/:id", "/", "/orgs/acme"],
  ])("serves under %s with the path %s", async (prefix, path, url) => {
    const origin = await start({ agents: [[worker("One"), { path }]], prefix });
    await expectAgentAt(origin + url, "One");
    expect(await textAt(`${origin}/agent/tasks`)).toBe("lost");
  });
});

describe("behind a proxy", () => {
  const headers = { "x-forwarded-host": "agents.example:8443", "x-forwarded-proto": "https" };
  const urlOnCard = async (origin) => (await cardAt(origin, headers)).supportedInterfaces[0].url;

  test.each(frameworksWith("trustProxy"))("$name's own trust gives the card's origin", async ({ start }) => {
    const agents = [[echo, { path: "/agent" }]];
    const trusting = await start({ agents, trustProxy: "loopback" });
    expect(await urlOnCard(trusting)).toBe("https://agents.example:8443/agent");
    const trustingAnother = await start({ agents, trustProxy: "192.0.2.1" });
    expect(await urlOnCard(trustingAnother)).toBe(`${trustingAnother}/agent`);
  });

  test.each(frameworks)("$name believes forwarded headers only when told to", async ({ start }) => {
    const origin = await start({ agents: [[echo]] });
    expect(await urlOnCard(origin)).toBe(origin);
    const trusting = await start({ agents: [[echo, { trustProxy: true }]] });
    expect(await urlOnCard(trusting)).toBe("https://agents.example:8443");
  });
});
