import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, discover } from "../index.ts";
import { cardFor, quickly, serve } from "../test-support/server.ts";

const card = cardFor("http://agent.test/rpc");
const CARD = "/.well-known/agent-card.json";

describe("the search", () => {
  const places = [
    `/a%3Ab${CARD}`,
    "/a%3Ab/.well-known/agent.json",
    "/a%3Ab",
    CARD,
    "/.well-known/agent.json",
  ];

  test.each(places.map((place, index) => [place, index]))("finds %s, query kept", async (place, index) => {
    const { url, requests } = await serve((x) =>
      x.url === `${place}?id=7` ? x.json(card) : x.json({}, 404),
    );
    const agent = await connect(`${url}/a%3Ab?id=7`);
    expect(agent).toMatchObject({ card, servedCard: card, cardUrl: `${url}${place}?id=7`, warnings: [] });
    expect(requests).toHaveLength(index + 1);
  });

  test("takes a URL of a JSON file as exact", async () => {
    const { url, requests } = await serve((x) => x.json({ name: "Bridge", capabilities: [] }));
    await expect(connect(`${url}/bridge.json`)).rejects.toThrow("not an agent card, since it has neither");
    expect(requests).toHaveLength(1);
  });

  test("says what it tried, without the query", async () => {
    const { url } = await serve((x) => (x.url.startsWith("/?") ? x.response.end("<html>") : x.json({}, 404)));
    const error = await connect(`${url}?key=secret`).catch((thrown) => thrown);
    expect(error.message.split("\n")).toEqual([
      "Found no agent card. Tried:",
      `  ${url}${CARD}: HTTP 404`,
      `  ${url}/.well-known/agent.json: HTTP 404`,
      `  ${url}/: not an agent card, since it is not a JSON object`,
    ]);
  });

  test("retries a busy server, and does not settle for the origin's card", async () => {
    const { url, requests } = await serve((x) => (x.url === CARD ? x.json(card) : x.json({}, 503)));
    await expect(connect(`${url}/agent`, quickly)).rejects.toMatchObject({ kind: "Unavailable" });
    expect(requests).toHaveLength(3);
  });

  describe.each([401, 403, 500, 501, 520])("when the card below the URL answers %i", (status) => {
    const behindGuard = (atOrigin) => serve((x) => (x.url === CARD ? x.json(atOrigin) : x.json({}, status)));

    test.each(["/", "/agents", "/other/agent"])("refuses the origin's card for %s", async (path) => {
      const { url } = await behindGuard(cardFor(`http://agent.test${path}`));
      const message = expect.stringContaining(`${CARD}: the card of an agent at another path`);
      await expect(connect(`${url}/agent`)).rejects.toMatchObject({ status, message });
    });

    test.each([
      cardFor("http://agent.test/agent"),
      cardFor("http://0.0.0.0/agent/rpc"),
      { name: "Old", url: "/agent/" },
      { name: "Old", url: "/rpc", additionalInterfaces: [{ url: "/agent", transport: "HTTP+JSON" }] },
    ])("takes an origin's card that names the URL: %#", async (atOrigin) => {
      const { url } = await behindGuard(atOrigin);
      expect((await connect(`${url}/agent`)).cardUrl).toBe(url + CARD);
    });
  });

  test("gets a token for a guarded card, rather than take another agent's", async () => {
    const { url } = await serve((x) => x.json(card, x.url === CARD || x.headers.authorization ? 200 : 401));
    const { cardUrl } = await connect(`${url}/agent`, { auth: { token: () => "token" } });
    expect(cardUrl).toBe(`${url}/agent${CARD}`);
  });

  test("passes over an endpoint that answers with an endless stream", async () => {
    const { url } = await serve((x) => (x.url === CARD ? x.json(card) : x.write(": hello\n\n")));
    expect((await connect(`${url}/agent`)).cardUrl).toBe(url + CARD);
  });

  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("reads a card that is stored as %s, and limits its full size", async (encoding, compress) => {
    const large = { ...card, description: "x".repeat(5000) };
    const { url } = await serve((x) =>
      x.response.writeHead(200, { "content-encoding": encoding }).end(compress(JSON.stringify(large))),
    );
    expect((await connect(url)).card).toEqual(large);
    await expect(connect(url, { limits: { cardBytes: 1000 } })).rejects.toThrow("larger than the limit");
  });

  test("refuses what is not an HTTP URL", async () => {
    await expect(connect("localhost:4000")).rejects.toThrow("must start with http");
  });

  test("verifyCard sees the card as served, and can refuse it", async () => {
    const served = { name: "Old", url: "/rpc", capabilities: { streaming: false }, extra: 1 };
    const { url } = await serve((x) => x.json(served));
    const verifyCard = vi.fn();
    expect((await connect(url, { verifyCard })).servedCard).toEqual(served);
    expect(verifyCard).toHaveBeenCalledExactlyOnceWith(served);
    await expect(connect(url, { verifyCard: () => Promise.reject(new Error("Forged")) })).rejects.toThrow(
      "Forged",
    );
    await expect(connect(url, { verifyCard: () => false })).rejects.toThrow("refused");
  });
});

describe("repair", () => {
  const old = {
    ...card,
    supportedInterfaces: undefined,
    url: "https://agent.test/rpc",
    protocolVersion: "0.3.0",
  };
  const at = (fields) => ({ supportedInterfaces: [fields] });
  const read = (fields) =>
    discover("https://agent.test/a/card.json", { fetch: () => Response.json({ ...old, ...fields }) });

  test("a sound 0.3 card needs none", async () => {
    expect(await read({})).toMatchObject({
      warnings: [],
      card: at({ url: old.url, protocolBinding: "JSONRPC" }),
    });
  });

  test("another binding is not taken for JSON-RPC because its name starts alike", async () => {
    const other = { url: "wss://agent.test/", protocolBinding: "JSONRPC-WS", protocolVersion: "1.0" };
    const agent = await connect({ ...card, supportedInterfaces: [other, ...card.supportedInterfaces] });
    expect(agent.endpoint.url).toBe(card.supportedInterfaces[0].url);
  });

  test("leaves the served card as it was", async () => {
    const served = { ...cardFor("/rpc"), defaultInputModes: ["text"] };
    const found = await discover("https://agent.test/card.json", { fetch: () => Response.json(served) });
    expect(found.servedCard).toEqual(served);
  });

  test.each([
    [{ preferredTransport: "REST" }, at({ protocolBinding: "HTTP+JSON" })],
    [{ preferredTransport: "jsonrpc" }, at({ protocolBinding: "JSONRPC" })],
    [{ preferredTransport: "JSON-RPC" }, at({ protocolBinding: "JSONRPC" })],
    [{ protocolVersion: "1.0" }, at({ protocolVersion: "0.3" })],
    [{ url: "rpc" }, at({ url: "https://agent.test/a/rpc" })],
    [{ url: "http://0.0.0.0:9999/rpc?a=1" }, at({ url: "https://agent.test/rpc?a=1" })],
    [{ url: "http://localhost:9999/rpc" }, at({ url: "https://agent.test/rpc" })],
    [
      { supportedInterfaces: [{ url: old.url }, 7] },
      at({ protocolBinding: "JSONRPC", protocolVersion: "1.0" }),
    ],
    [{ defaultInputModes: ["text", "text/plain"] }, { defaultInputModes: ["text/plain"] }],
    [
      { skills: null, defaultOutputModes: undefined },
      { skills: [], defaultOutputModes: [] },
    ],
    [{ skills: ["search", 7] }, { skills: [{ id: "search", name: "search", tags: [] }] }],
    [
      { capabilities: { streaming: "True", pushNotifications: "False" } },
      { capabilities: { streaming: true, pushNotifications: false } },
    ],
    [{ version: 2, provider: "Acme" }, { version: "2" }],
    [{ securitySchemes: [] }, { name: "Scripted" }],
    [{ security: { bearer: [] } }, { name: "Scripted" }],
    [{ signatures: [{ protected: "a" }], iconUrl: {}, documentation_url: 7 }, { name: "Scripted" }],
    [{ capabilities: { streaming: true, pushNotifications: {} } }, { capabilities: { streaming: true } }],
    [{ capabilities: { streaming: true, extensions: "" } }, { capabilities: { streaming: true } }],
    [{ preferredTransport: "JSON-RPC 2.0" }, at({ protocolBinding: "JSONRPC" })],
    [{ securitySchemes: { odd: { type: "telepathy" } } }, { name: "Scripted" }],
    [
      { authentication: { schemes: ["Bearer"] } },
      { securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "bearer" } } } },
    ],
  ])("%j is mended, with a warning", async (fields, expected) => {
    const { card: mended, warnings } = await read(fields);
    expect(mended).toMatchObject(expected);
    expect(warnings).not.toEqual([]);
  });
});

describe("caching", () => {
  const serveWith = (headers) =>
    serve((x) => {
      const unchanged = x.headers["if-none-match"] ?? x.headers["if-modified-since"];
      return unchanged ? x.response.writeHead(304).end() : x.json(card, 200, headers);
    });
  // A path of its own, because a port can come round again while its card is still fresh.
  const somewhere = (url) => `${url}/${crypto.randomUUID()}.json`;

  test.each([
    [{ "cache-control": "max-age=60" }, [200]],
    [{ expires: "Fri, 01 Jan 2100 00:00:00 GMT" }, [200]],
    [{ "cache-control": "max-age=60", age: "60", etag: '"1"' }, [200, 304]],
    [
      { "cache-control": "no-cache, max-age=60", "last-modified": "Thu, 01 Jan 2026 00:00:00 GMT" },
      [200, 304],
    ],
    [{ "cache-control": "no-store", etag: '"1"' }, [200, 200]],
    [{}, [200, 200]],
  ])("two connections to a card with %j cost %j", async (headers, statuses) => {
    const { url, requests } = await serveWith(headers);
    const place = somewhere(url);
    (await connect(place)).card.name = "Changed by the first caller";
    expect((await connect(place)).card).toEqual(card);
    expect(requests.map((x) => x.response.statusCode)).toEqual(statuses);
  });

  test("a card goes stale, and revalidation makes it fresh again", async () => {
    const { url, requests } = await serveWith({ "cache-control": "max-age=60", etag: '"1"' });
    const place = somewhere(url);
    await connect(place);
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61_000);
    onTestFinished(() => later.mockRestore());
    await connect(place);
    await connect(place);
    expect(requests.map((x) => x.response.statusCode)).toEqual([200, 304]);
  });

  test("is not shared between callers, versions or fetch functions, and can be turned off", async () => {
    const { url, requests } = await serveWith({ "cache-control": "max-age=60" });
    const place = somewhere(url);
    const variants = [
      {},
      { auth: { token: "a" } },
      { auth: { token: "b" } },
      { version: "0.3" },
      { fetch },
      { cache: false },
    ];
    for (const options of variants) await connect(place, options);
    expect(requests).toHaveLength(variants.length);
  });
});
