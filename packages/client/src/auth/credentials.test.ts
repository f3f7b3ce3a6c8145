import { describe, expect, test, vi } from "vitest";
import { connect } from "../index.ts";
import { cardFor, scripted, serve } from "../test-support/server.ts";
import { snapshot, task } from "../test-support/values.ts";

const key = (location, name) => ({ apiKeySecurityScheme: { location, name } });
const securitySchemes = {
  header: key("header", "X-Key"),
  query: key("query", "code"),
  cookie: key("cookie", "sid"),
  bearer: { httpAuthSecurityScheme: { scheme: "bearer" } },
  basic: { httpAuthSecurityScheme: { scheme: "Basic" } },
  mtls: { mtlsSecurityScheme: {} },
};
const requiring = (...options) => ({
  securitySchemes,
  securityRequirements: options.map((names) => ({
    schemes: Object.fromEntries(names.map((name) => [name, { list: ["read"] }])),
  })),
});
const ok = (x) => x.result(task("WORKING"));
const secretsIn = ({ url, headers }) =>
  [url, headers.authorization, headers["x-key"], headers["x-api-key"], headers.cookie]
    .filter(Boolean)
    .join(" ");

test.each([
  [requiring(["header"]), { apiKey: "k", token: "t" }, "/ k"],
  [requiring(["query"]), { apiKey: "k&k" }, "/?code=k%26k"],
  [requiring(["cookie"]), { apiKey: "k" }, "/ sid=k"],
  [requiring([], ["header"], ["bearer"]), { token: "t" }, "/ Bearer t"],
  [requiring(["mtls", "header", "bearer"]), { apiKey: "k", token: "t" }, "/ Bearer t k"],
  [requiring(["basic", "query"]), { schemes: { basic: "dTpw", query: "k" } }, "/?code=k Basic dTpw"],
  [{}, { apiKey: "k", token: "t" }, "/ Bearer t k"],
])("the card decides what is sent (%#)", async (card, auth, expected) => {
  const { agent, requests } = await scripted(ok, card, { auth });
  await agent.getTask("t1");
  expect(secretsIn(requests[0])).toBe(expected);
});

test("a secret that would break a header is refused without being shown", async () => {
  const error = await connect(cardFor("http://agent.test"), { auth: { token: "secret\r\nx: y" } }).catch(
    (e) => e,
  );
  expect(error.message).toBe('The header "authorization" has a character that HTTP does not allow');
});

describe("a token function", () => {
  const refreshing = () => vi.fn(({ refresh }) => (refresh ? "new" : "old"));
  const gate = (answer) => (x) => (x.headers.authorization === "Bearer new" ? answer(x) : x.json({}, 401));

  test("is asked again once on 401, for all the calls refused together", async () => {
    const token = refreshing();
    const { agent } = await scripted(gate(ok), requiring(["bearer"]), { auth: { token } });
    await Promise.all([agent.getTask("t1"), agent.getTask("t1"), agent.getTask("t1")]);
    await agent.getTask("t1");
    expect(token.mock.calls.map(([{ refresh, scopes }]) => [refresh, scopes])).toEqual([
      [false, ["read"]],
      [true, ["read"]],
    ]);
  });

  test("is refreshed for a stream too", async () => {
    const answer = gate((x) => x.events(snapshot("COMPLETED", { a: "ok" })).then(x.end));
    const { agent } = await scripted(answer, {}, { auth: { token: refreshing() } });
    expect((await agent.stream("hi").result()).text).toBe("ok");
  });

  test("gives up after a second 401", async () => {
    const { agent, requests } = await scripted(gate(ok), {}, { auth: { token: () => "old" } });
    await expect(agent.send("hi")).rejects.toMatchObject({ kind: "Unauthenticated", status: 401 });
    expect(requests).toHaveLength(2);
  });

  test("is asked again after it fails, and when its token has expired", async () => {
    const token = vi
      .fn(() => ({ token: "new", expiresIn: 0 }))
      .mockRejectedValueOnce(new Error("Vault down"));
    const { agent } = await scripted(gate(ok), {}, { auth: { token } });
    await expect(agent.getTask("t1")).rejects.toThrow("Vault down");
    await agent.getTask("t1");
    await agent.getTask("t1");
    expect(token).toHaveBeenCalledTimes(3);
  });

  test("opens a protected card", async () => {
    const { url } = await serve(gate((x) => x.json(cardFor("/"))));
    await expect(connect(url)).rejects.toMatchObject({ kind: "Unauthenticated", status: 401 });
    expect((await connect(url, { auth: { token: refreshing() } })).card.name).toBe("Scripted");
  });

  test.each([
    [
      "is asked again for the scopes that a protected card turns out to need",
      requiring(["bearer"]),
      [[], ["read"]],
    ],
    ["is not asked again if a protected card needs no scopes", {}, [[]]],
  ])("%s", async (_, fields, asked) => {
    const { url } = await serve(gate((x) => (x.rpc ? ok(x) : x.json(cardFor("/", fields)))));
    const token = vi.fn(() => "new");
    const agent = await connect(url, { auth: { token } });
    await Promise.all([agent.getTask("t1"), agent.getTask("t1")]);
    expect(token.mock.calls.map(([{ scopes }]) => scopes)).toEqual(asked);
  });
});

describe.each([
  ["undici", {}],
  ["fetch", { fetch }],
])("another origin, over %s,", (_, base) => {
  const options = { ...base, auth: { apiKey: "k", token: "t" }, headers: { "X-Key": "h" } };
  const security = requiring(["query", "bearer"]);

  test("gets no credentials by a card's word, unless it is allowed", async () => {
    const other = await serve((x) => (x.headers.authorization ? ok(x) : x.json({}, 401)));
    const home = await serve((x) => x.json(cardFor(other.url, security)));
    const wary = await connect(home.url, options);
    expect(wary.warnings).toEqual([expect.stringContaining("allowedOrigins")]);
    await expect(wary.getTask("t1", { headers: { cookie: "c" } })).rejects.toThrow("allowedOrigins");
    await (await connect(home.url, { ...options, allowedOrigins: [other.url] })).getTask("t1");
    expect(other.requests.map(secretsIn)).toEqual(["/", "/?code=k Bearer t h"]);
  });

  test("gets none by a redirect, unless it is allowed", async () => {
    const other = await serve(ok);
    const home = await serve((x) => {
      const location = x.url.startsWith("/moved") ? other.url + x.url : `/moved${x.url}`;
      x.response.writeHead(307, { location }).end();
    });
    const card = cardFor(home.url, security);
    await (await connect(card, options)).getTask("t1");
    await (await connect(card, { ...options, allowedOrigins: [other.url] })).getTask("t1");
    expect(secretsIn(home.requests[1])).toBe("/moved/?code=k Bearer t h");
    expect(other.requests.map(secretsIn)).toEqual(["/moved/", "/moved/?code=k Bearer t h"]);
  });

  test("does not become trusted by serving the card after a redirect", async () => {
    const other = await serve((x) => (x.method === "GET" ? x.json(cardFor("/", security)) : ok(x)));
    const home = await serve((x) => x.response.writeHead(302, { location: other.url }).end());
    await (await connect(home.url, options)).getTask("t1");
    expect(other.requests.map(secretsIn)).toEqual(["/", "/"]);
  });

  test("cannot keep a call going round", async () => {
    const { agent } = await scripted((x) => x.response.writeHead(307, { location: "/" }).end(), {}, options);
    await expect(agent.send("hi")).rejects.toThrow("lead nowhere");
  });
});
