import { once } from "node:events";
import { request as post } from "node:http";
import { connect } from "@a2a/client";
import { apiKey, bearer, createHandler, jwt, oauth2 } from "@a2a/core";
import { a2a } from "@a2a/express";
import { serverV03 } from "@a2a/protocol/v0.3";
import { serverV1 } from "@a2a/protocol/wire";
import express from "express";
import { describe, expect, it, onTestFinished } from "vitest";
import { listen } from "../interop/test-support/listen.ts";
import { httpDialects } from "./test-support/dialects.ts";
import { ann, byKey, keys, refusalOf, requests, serve } from "./test-support/served.ts";

const [dialect] = httpDialects;
const issuer = "https://login.test";
const checks = { issuer, audience: "agent" };
const tokenUrl = `${issuer}/token`;
const verify = (secret) => ["good", "weak"].includes(secret) && { id: "ann", scopes: [secret] };

it("has a request in the tables for every operation", () => {
  expect(Object.keys(requests).sort()).toEqual(Object.keys(serverV1.methods).sort());
});

describe("the card", () => {
  const openIdConnectUrl = `${issuer}/.well-known/openid-configuration`;
  const flows = { clientCredentials: { tokenUrl, scopes: { use: "use" } } };
  const cardOf = async (url, version) =>
    (await fetch(`${url}/.well-known/agent-card.json`, { headers: { "a2a-version": version } })).json();

  it.each([
    {
      scheme: apiKey({ header: "My-Key", keys }),
      v1: { apiKeySecurityScheme: { location: "header", name: "My-Key" } },
      v03: { type: "apiKey", in: "header", name: "My-Key" },
    },
    {
      scheme: apiKey({ query: "key", keys }),
      v1: { apiKeySecurityScheme: { location: "query", name: "key" } },
      v03: { type: "apiKey", in: "query", name: "key" },
    },
    {
      scheme: bearer({ tokens: keys, description: "Ask for one." }),
      v1: { httpAuthSecurityScheme: { scheme: "Bearer", description: "Ask for one." } },
      v03: { type: "http", scheme: "Bearer", description: "Ask for one." },
    },
    {
      scheme: jwt({ ...checks, jwks: { keys: [] } }),
      v1: { httpAuthSecurityScheme: { scheme: "Bearer", bearerFormat: "JWT" } },
      v03: { type: "http", scheme: "Bearer", bearerFormat: "JWT" },
    },
    {
      scheme: jwt({ ...checks, name: "openid", scopes: ["use"] }),
      v1: { openIdConnectSecurityScheme: { openIdConnectUrl } },
      v03: { type: "openIdConnect", openIdConnectUrl },
    },
    {
      scheme: oauth2({ ...checks, scopes: ["use"], flows: { clientCredentials: { tokenUrl } } }),
      v1: { oauth2SecurityScheme: { flows } },
      v03: { type: "oauth2", flows },
    },
  ])("shows $scheme.name to anyone, in each shape and in both at once", async ({ scheme, v1, v03 }) => {
    const { url } = await serve(dialect, { auth: [scheme] });
    const { name, scopes = [] } = scheme;
    const [modern, early, both] = await Promise.all(
      ["1.0", "0.3", ""].map((version) => cardOf(url, version)),
    );

    expect(modern.securitySchemes).toEqual({ [name]: v1 });
    expect(early.securitySchemes).toEqual({ [name]: v03 });
    expect(both.securitySchemes).toEqual({ [name]: { ...v1, ...v03 } });
    for (const card of [modern, both]) {
      expect(card.securityRequirements).toEqual([{ schemes: { [name]: { list: scopes } } }]);
    }
    for (const card of [early, both]) expect(card.security).toEqual([{ [name]: scopes }]);
    expect(JSON.stringify(both)).not.toContain(keys.ann);
  });

  it("lists each way in as an alternative, and nothing for an open agent", async () => {
    const twoFlows = { ...flows, authorizationCode: { tokenUrl, authorizationUrl: `${issuer}/login` } };
    const auth = [apiKey({ header: "Key", query: "key", keys }), oauth2({ verify, flows: twoFlows })];
    const guarded = await serve(dialect, { auth, allowAnonymous: true });
    expect((await cardOf(guarded.url, "0.3")).security).toEqual([
      { key: [] },
      { "key-query": [] },
      { "oauth2-clientCredentials": [] },
      { "oauth2-authorizationCode": [] },
      {},
    ]);
    const open = await cardOf((await serve(dialect)).url, "");
    expect(Object.keys(open).filter((field) => field.startsWith("security"))).toEqual([]);
  });
});

describe("a refusal", () => {
  const routes = [{ method: "POST", path: "/" }, ...serverV1.routes, ...serverV03.routes];
  const offered = 'ApiKey realm="a2a", Bearer realm="a2a"';

  it.each([
    [undefined, 401, offered],
    ["wrong", 401, `${offered}, error="invalid_token"`],
    ["weak", 403, 'Bearer error="insufficient_scope", scope="good"'],
  ])(
    "of the token %s is a %i with a challenge on every route, whatever the body",
    async (token, ...answer) => {
      const { url } = await serve(dialect, {
        auth: [apiKey({ keys }), bearer({ verify, scopes: ["good"] })],
      });
      const headers = token && { authorization: `Bearer ${token}` };
      for (const { method, path } of routes) {
        const body = method === "POST" ? "{ not JSON" : undefined;
        const response = await fetch(url + path.replace(/\{\w+\}/g, "x"), { method, headers, body });
        expect([response.status, response.headers.get("www-authenticate")], path).toEqual(answer);
        expect((await response.json()).error.message).toMatch(/credentials/);
      }
    },
  );

  it("comes before the body has been sent", async () => {
    const { url } = await serve(dialect, { auth: byKey() });
    const request = post(url, { method: "POST", headers: { "content-length": 1000 } });
    request.on("error", () => {}).flushHeaders();
    const [response] = await once(request, "response");
    request.destroy();
    expect(response.statusCode).toBe(401);
  });
});

describe.each(httpDialects)("over $name, the client", ({ binding, version }) => {
  it.each([
    ["a header's key", apiKey({ header: "My-Key", verify })],
    ["a query's key", apiKey({ query: "key", verify })],
    ["a token", bearer({ verify })],
  ])("finds on the card where %s goes", async (_, scheme) => {
    const seen = [];
    const record = (call, next) => {
      seen.push(call.request);
      return next();
    };
    const { url } = await serve(dialect, { auth: [scheme], middleware: [record] });
    const agent = await connect(url, { binding, version, auth: { apiKey: "good", token: "good" } });
    const { task } = await agent.stream("task").result();
    expect((await agent.getTask(task.id)).id).toBe(task.id);
    expect(JSON.stringify(seen)).not.toContain("good");
  });

  it("gets a new token once when the agent refuses its old one", async () => {
    const { url, turns } = await serve(dialect, { auth: [bearer({ verify })] });
    const token = ({ refresh }) => (refresh ? "good" : "expired");
    const agent = await connect(url, { binding, version, auth: { token } });
    expect((await agent.send("hi")).text).toBe("Got hi");
    expect(turns).toHaveLength(1);
  });
});

it("keeps a user's answers out of shared caches", async () => {
  const { url } = await serve(dialect, { auth: byKey() });
  for (const path of ["/tasks", "/extendedAgentCard", "/v1/card"]) {
    const response = await fetch(url + path, { headers: ann });
    expect([response.status, response.headers.get("cache-control")], path).toEqual([200, "no-store"]);
  }
});

it("adopts the user that the framework's middleware found", async () => {
  const handler = createHandler(
    { name: "Greeter", description: "Greets.", onMessage: ({ user }) => `Hello ${user.id}` },
    { auth: [({ locals }) => locals.user] },
  );
  onTestFinished(() => handler.close());
  const session = (request, response, next) => {
    if (request.headers.cookie === "session=1") response.locals.user = { id: "ann" };
    next();
  };
  const url = await listen(express().use(session, a2a(handler)));

  const member = await connect(url, { headers: { cookie: "session=1" } });
  expect((await member.send("hi")).text).toBe("Hello ann");
  expect((await refusalOf((await connect(url)).send("hi"))).status).toBe(401);
});
