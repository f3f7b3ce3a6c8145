import { describe, expect, test } from "vitest";
import { A2AError, connect } from "../index.ts";
import { cardFor, collect, scripted, serve } from "../test-support/server.ts";
import { said, snapshot, status, task } from "../test-support/values.ts";

const REST = { binding: "HTTP+JSON" };
const noRetries = { retry: { attempts: 1 } };
const info = (reason) => [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason }];
const rpc = (code, data = undefined) => ({ jsonrpc: "2.0", id: 1, error: { code, message: "No", data } });
const html = (code) => (x) => x.response.writeHead(code, { "content-type": "text/html" }).end("<h1>Oh</h1>");

describe("errors", () => {
  const get = (agent) => agent.getTask("t1");
  const cancel = (agent) => agent.cancelTask("t1");
  const status400 = { error: { code: 400, message: "No", details: info("VERSION_NOT_SUPPORTED") } };

  test.each([
    ["JSON-RPC", {}, get, 200, rpc(-32602, [{ loc: "id" }]), { code: -32602, data: [{ loc: "id" }] }],
    ["JSON-RPC on another status", {}, get, 424, rpc(-32001), { kind: "TaskNotFound", code: -32001 }],
    ["an agent's own code", {}, get, 200, rpc(4711), { kind: "ServerError", code: 4711 }],
    [
      "a shared code with its reason",
      {},
      get,
      200,
      rpc(-32000, info("RATE_LIMITED")),
      { kind: "RateLimited" },
    ],
    ["a shared code with its status", {}, get, 403, rpc(-32000), { kind: "PermissionDenied" }],
    ["google.rpc.Status", REST, get, 400, status400, { code: -32009, data: info("VERSION_NOT_SUPPORTED") }],
    ["a bare JSON-RPC error", REST, get, 400, { code: -32004, message: "No" }, { code: -32004 }],
    ["a bare string", REST, get, 404, "No", { code: -32001 }],
    ["problem+json", REST, cancel, 400, { title: "Bad Request", detail: "No" }, { code: -32002 }],
    ["a message alone", REST, cancel, 409, { message: "No" }, { code: -32002 }],
    [
      "an OAuth error",
      REST,
      get,
      401,
      { error: "invalid_token", error_description: "No" },
      { kind: "Unauthenticated" },
    ],
  ])("%s keeps its code, status and data", async (_, card, act, code, body, expected) => {
    const { agent } = await scripted((x) => x.json(body, code), card, noRetries);
    const error = await act(agent).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(A2AError);
    expect(error).toMatchObject({ message: "No", status: code, ...expected });
  });

  test.each([
    ["plain JSON with 200", (x) => x.error(-32001), "TaskNotFound", 200],
    ["one event", (x) => x.write(`data: ${JSON.stringify(rpc(-32001))}\n\n`), "TaskNotFound", 200],
    [
      "an event named error",
      (x) => x.write('event: error\ndata: {"code":-32005}\n\n'),
      "ContentTypeNotSupported",
      200,
    ],
    ["a string in an event", (x) => x.write('data: {"error":"Broken"}\n\n'), "InternalError", 200],
    ["an event that is not JSON", (x) => x.write("data: [DONE\n\n"), "InvalidAgentResponse", 200],
    ["a 401", (x) => x.response.writeHead(401).end(), "Unauthenticated", 401],
    ["an empty 500", (x) => x.response.writeHead(500).end(), "InternalError", 500],
    ["a proxy's page", html(502), "Unavailable", 502],
    ["a login page", html(200), "InvalidAgentResponse", 200],
  ])("on a stream call: %s", async (_, answer, kind, code) => {
    const { agent } = await scripted(answer);
    await expect(agent.stream("hi").result()).rejects.toMatchObject({ kind, status: code });
  });
});

test("an invalid event fails its stream, names the field, and closes the connection", async () => {
  const { agent, requests } = await scripted((x) => x.events(snapshot("WORKING"), status("ASLEEP")));
  await expect(agent.stream("hi").result()).rejects.toThrow(
    "result.statusUpdate.status.state must be one of",
  );
  await requests[0].closed;
});

describe.each([
  ["undici", {}],
  ["fetch", { fetch }],
])("size limits over %s", (_, options) => {
  const limited = { ...options, limits: { responseBytes: 1000, eventBytes: 1000, cardBytes: 1000 } };
  const filler = "x".repeat(2000);

  test.each([
    ["a response", (x) => x.response.write(filler)],
    ["an unfinished event", (x) => x.write(`data: ${filler}`)],
    ["a whole event", (x) => x.events({ message: said(filler) })],
  ])("refuse %s without waiting for its end", async (_, answer) => {
    const { agent, requests } = await scripted(answer, {}, limited);
    await expect(agent.stream("hi").result()).rejects.toThrow("larger than the limit of 1000");
    await requests[0].closed;
  });

  test("refuse a card", async () => {
    const { url } = await serve((x) => x.response.write(filler));
    await expect(connect(url, limited)).rejects.toThrow("larger than the limit of 1000");
  });
});

describe("HTTP+JSON", () => {
  test("keeps the endpoint's escapes and query, and adds tenant, ids and filters", async () => {
    const { url, requests } = await serve((x) => x.json(task("WORKING")));
    const agent = await connect(cardFor(`${url}/arn%3Aaws%2Fx/?key=a%20b`, { ...REST, tenant: "a/b" }));
    await agent.getTask("x/y:z", { historyLength: 0 });
    await agent.listTasks({ includeArtifacts: false, statusTimestampAfter: "2026-01-01T00:00:00+01:00" });
    await agent.deletePushConfig("t1", "p1");
    expect(requests.map((x) => `${x.method} ${x.url}`)).toEqual([
      "GET /arn%3Aaws%2Fx/a%2Fb/tasks/x%2Fy%3Az?key=a%20b&historyLength=0",
      "GET /arn%3Aaws%2Fx/a%2Fb/tasks?key=a%20b&includeArtifacts=false&statusTimestampAfter=2026-01-01T00%3A00%3A00%2B01%3A00",
      "DELETE /arn%3Aaws%2Fx/a%2Fb/tasks/t1/pushNotificationConfigs/p1?key=a%20b",
    ]);
    await expect(agent.getTask("..")).rejects.toMatchObject({ kind: "InvalidParams" });
  });

  test.each(["GET", "POST"])("subscribes to a server that takes %s only", async (method) => {
    const answer = (x) =>
      x.method === method ? x.events(snapshot("WORKING"), status("COMPLETED")) : x.json({}, 405);
    const { agent } = await scripted(answer, REST);
    expect(await collect(agent.subscribe("t1"))).toHaveLength(2);
  });
});

describe("forms of other SDKs", () => {
  const clean = { id: "t1", contextId: "", artifacts: [{ artifactId: "", parts: [{ raw: "+/8=" }] }] };
  const state = "TASK_STATE_CANCELED";

  test.each([
    [
      "ProtoJSON",
      {},
      { id: "t1", status: { state: 5 }, artifacts: [{ artifact_id: "", parts: [{ raw: "-_8" }] }] },
    ],
    [
      ".NET 0.1",
      { ...REST, version: "0.2.6" },
      {
        id: "t1",
        contextId: "",
        history: null,
        status: { state: "canceled", message: null },
        artifacts: [
          { artifactId: "", name: null, parts: [{ kind: "file", file: { bytes: "+/8=", uri: null } }] },
        ],
      },
    ],
    [
      "Python 0.3 over HTTP+JSON",
      { ...REST, version: "0.3.0" },
      {
        id: "t1",
        status: { state: "TASK_STATE_CANCELLED" },
        artifacts: [{ parts: [{ file: { fileWithBytes: "+/8=" } }] }],
      },
    ],
  ])("a task from %s is read as its clean form", async (_, card, sent) => {
    const { agent } = await scripted((x) => x.result(sent), card);
    expect(await agent.getTask("t1")).toEqual({ ...clean, status: { state } });
  });

  test("0.3 is asked to block, and has no list of tasks on JSON-RPC", async () => {
    const answer = (x) =>
      x.result({ kind: "message", role: "agent", parts: [{ kind: "text", text: "hello" }] });
    const { agent, requests } = await scripted(answer, { version: "0.3.0" });
    expect((await agent.send("hi")).text).toBe("hello");
    expect(requests[0].body).toMatchObject({
      method: "message/send",
      params: { configuration: { blocking: true } },
    });
    await expect(agent.listTasks()).rejects.toThrow("A2A 0.3 over JSONRPC has no ListTasks");
  });
});

describe("the choice of interface", () => {
  const offer = (protocolBinding, protocolVersion) => ({
    url: "http://agent.test",
    protocolBinding,
    protocolVersion,
  });
  const card = (...supportedInterfaces) => cardFor("", { supportedInterfaces });
  const many = card(
    offer("GRPC", "1.0"),
    offer("HTTP+JSON", "0.3"),
    offer("JSONRPC", "1.0"),
    offer("HTTP+JSON", "1.0"),
  );

  test.each([
    [{}, "HTTP+JSON", "1.0"],
    [{ version: "0.3" }, "HTTP+JSON", "0.3"],
    [{ binding: "JSONRPC" }, "JSONRPC", "1.0"],
    [{ binding: "JSONRPC", version: "0.3" }, "JSONRPC", "0.3"],
  ])("with %j is %s %s", async (options, protocolBinding, version) => {
    expect((await connect(many, options)).endpoint).toMatchObject({ protocolBinding, version });
  });

  test("fails with what the card offers", async () => {
    await expect(connect(card(offer("GRPC", "1.0")))).rejects.toThrow("the card offers GRPC 1.0");
    await expect(connect(card(offer("JSONRPC", "2.0")))).rejects.toMatchObject({
      kind: "VersionNotSupported",
    });
    await expect(connect(cardFor("file:///card"))).rejects.toThrow("not an absolute HTTP URL");
  });
});
