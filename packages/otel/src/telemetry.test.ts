import { A2AError, apiKey, memoryStore } from "@a2a/core";
import { context, propagation, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { describe, expect, test } from "vitest";
import { eventually, label, paths, startSdk } from "./test-support/sdk.ts";
import { listen, serve, untilStopped } from "./test-support/served.ts";

const find = (spans, wanted) => spans.find((span) => label(span) === wanted);
const SEND = "client SendMessage > server SendMessage";
const TURN = "internal invoke_agent Test";

describe("spans", () => {
  test.each([
    ["JSONRPC", "1.0"],
    ["HTTP+JSON", "1.0"],
    ["JSONRPC", "0.3"],
  ])("join the client, the server and the agent's own work over %s %s", async (binding, version) => {
    const sdk = startSdk();
    const { client, url } = await serve(
      async ({ task }) => {
        await task.working();
        sdk.tracer.startSpan("lookup").end();
      },
      { client: { binding, version } },
    );
    const { task } = await client.send("Hi");

    const spans = await sdk.spans(4);
    expect(paths(spans)).toEqual([
      "client SendMessage",
      SEND,
      `${SEND} > ${TURN}`,
      `${SEND} > ${TURN} > internal lookup`,
    ]);
    const ofTask = {
      "a2a.task.id": task.id,
      "a2a.task.state": "TASK_STATE_COMPLETED",
      "gen_ai.conversation.id": task.contextId,
    };
    const ofCall = {
      "rpc.system.name": "a2a",
      "rpc.method": "SendMessage",
      "a2a.binding": binding,
      "a2a.version": version,
      ...ofTask,
    };
    expect(find(spans, "client SendMessage").attributes).toEqual({
      ...ofCall,
      "server.address": "127.0.0.1",
      "server.port": Number(new URL(url).port),
    });
    expect(find(spans, "server SendMessage").attributes).toEqual({ ...ofCall, "gen_ai.agent.name": "Test" });
    expect(find(spans, TURN).attributes).toMatchObject(ofTask);
  });

  test("of concurrent callers stay apart", async () => {
    const sdk = startSdk();
    const { client } = await serve(({ task }) => task.complete());
    const replies = await Promise.all(Array.from({ length: 20 }, () => client.send("Hi")));
    const traces = Map.groupBy(await sdk.spans(60), (span) => span.spanContext().traceId);
    expect(
      [...traces.values()].map((spans) => spans.map((span) => span.attributes["a2a.task.id"])).sort(),
    ).toEqual(replies.map(({ task }) => [task.id, task.id, task.id]).sort());
  });

  test("go below the span of HTTP instrumentation", async () => {
    const sdk = startSdk();
    const wrap = (inner) => (request, response) => {
      if (request.method !== "POST") return inner(request, response);
      const parent = propagation.extract(context.active(), request.headers);
      const span = sdk.tracer.startSpan("POST", { kind: SpanKind.SERVER }, parent);
      response.on("close", () => span.end());
      context.with(trace.setSpan(parent, span), () => inner(request, response));
    };
    await (await serve(() => "Hello", { wrap })).client.send("Hi");
    expect(paths(await sdk.spans(4))).toContain("client SendMessage > server POST > server SendMessage");
  });

  test("begin a new trace when the caller's traceparent is malformed", async () => {
    const sdk = startSdk();
    const client = { interceptors: [], headers: { traceparent: "00-zz" } };
    await (await serve(() => "Hello", { client })).client.send("Hi");
    expect(paths(await sdk.spans(2))).toEqual(["server SendMessage", `server SendMessage > ${TURN}`]);
  });

  test.each([
    ["the agent's fault", new RangeError("Oops"), "InternalError", "RangeError", SpanStatusCode.ERROR],
    ["the caller's", new A2AError("InvalidParams"), "InvalidParams", "InvalidParams", SpanStatusCode.UNSET],
  ])("name an error that is %s", async (_whose, thrown, sent, inTurn, serverStatus) => {
    const sdk = startSdk();
    await expect((await serve(() => Promise.reject(thrown))).client.send("Hi")).rejects.toThrow();
    const spans = await sdk.spans(3);
    const outcome = (name) => [find(spans, name).attributes["error.type"], find(spans, name).status.code];
    expect(outcome("client SendMessage")).toEqual([sent, SpanStatusCode.ERROR]);
    expect(outcome("server SendMessage")).toEqual([sent, serverStatus]);
    expect(outcome(TURN)).toEqual([inTurn, SpanStatusCode.ERROR]);
  });

  test("mark neither a canceled turn nor an aborted stream as an error", async () => {
    const sdk = startSdk();
    const { client } = await serve(untilStopped);
    const caller = new AbortController();
    const run = client.stream("Hi", { signal: caller.signal });
    const events = run[Symbol.asyncIterator]();
    while (run.task?.status.state !== "TASK_STATE_WORKING") await events.next();
    const waiting = events.next();
    caller.abort();
    await expect(waiting).rejects.toThrow();
    await client.cancelTask(run.task.id);
    const spans = await sdk.spans(5);
    expect(spans.filter(({ status }) => status.code === SpanStatusCode.ERROR).map(label)).toEqual([]);
    expect(find(spans, TURN).attributes["a2a.task.state"]).toBe("TASK_STATE_CANCELED");
  });

  test("mark a call that runs out of time", async () => {
    const sdk = startSdk();
    await expect((await serve(untilStopped)).client.send("Hi", { timeoutMs: 20 })).rejects.toThrow();
    await eventually(() =>
      expect(find(sdk.finished(), "client SendMessage")).toMatchObject({
        status: { code: SpanStatusCode.ERROR },
        attributes: { "error.type": "Timeout" },
      }),
    );
  });

  test("give a turn that runs again a trace of its own", async () => {
    const sdk = startSdk();
    const options = { agent: { recovery: "resume" }, handler: { store: memoryStore() } };
    const first = await serve(untilStopped, options);
    await first.client.send("Hi", { returnImmediately: true });
    await serve(() => "Done", options);
    await sdk.tracer.startActiveSpan("shutdown", () => first.handler.close({ drainMs: 0 }));
    const rerun = (await sdk.spans(4)).find(({ attributes }) => attributes["a2a.turn.recovered"]);
    expect(rerun.parentSpanContext).toBeUndefined();
    expect(rerun.attributes["a2a.task.state"]).toBe("TASK_STATE_COMPLETED");
  });
});

const push = { allow: ["127.0.0.1"], backoffMs: 1 };
const webhookAt = (url, fields) => ({ taskPushNotificationConfig: { url, ...fields } });

describe("webhooks", () => {
  test("have a span for each attempt, in the trace of the call", async () => {
    const sdk = startSdk();
    let attempts = 0;
    const receiver = await listen((_request, response) =>
      response.writeHead(++attempts === 1 ? 503 : 204).end(),
    );
    const { client, handler } = await serve(({ task }) => task.complete(), { handler: { push } });
    const { task } = await client.send("Hi", webhookAt(receiver));
    await eventually(() => expect(attempts).toBeGreaterThan(1));
    await handler.close();

    const spans = await sdk.spans(3 + attempts);
    const [refused, taken] = spans.filter(({ name }) => name === "notify");
    expect(new Set(spans.map((span) => span.spanContext().traceId)).size).toBe(1);
    expect(refused).toMatchObject({
      status: { code: SpanStatusCode.ERROR },
      attributes: { "a2a.task.id": task.id, "error.type": "503", "server.address": "127.0.0.1" },
    });
    expect(taken).toMatchObject({
      status: { code: SpanStatusCode.UNSET },
      attributes: { "http.response.status_code": 204 },
    });
    const points = await sdk.points("a2a.server.webhook.duration");
    expect(points.map(({ value }) => value.count)).toEqual([1, attempts - 1]);
  });

  test("that another replica takes over stay out of whatever trace is active", async () => {
    const sdk = startSdk();
    let status = 503;
    const receiver = await listen((_request, response) => response.writeHead(status).end());
    const store = memoryStore();
    const first = await serve(({ task }) => task.complete(), {
      handler: { store, push: { ...push, backoffMs: 60_000 } },
    });
    await first.client.send("Hi", webhookAt(receiver));
    await first.handler.close();
    status = 204;

    let check;
    const watch = (_agent, watcher) => {
      check = watcher.check;
      return () => {};
    };
    const unwatched = new Proxy(store, {
      get: (_, name) => (name === "watch" ? watch : store[name].bind(store)),
    });
    const second = await serve(() => {}, { handler: { store: unwatched, push } });
    await sdk.tracer.startActiveSpan("unrelated", () => check());
    await second.handler.close();
    const delivered = () =>
      sdk.finished().filter((span) => span.attributes["http.response.status_code"] === 204);
    await eventually(() => expect(delivered()).not.toEqual([]));
    expect(new Set(paths(delivered()))).toEqual(new Set(["client notify"]));
  });
});

describe("content", () => {
  /** Everything that is exported of an exchange with a marked value in each place that can hold one. */
  async function exported(otel) {
    const sdk = startSdk();
    const receiver = await listen((request) => request.destroy());
    const { client, handler } = await serve(
      async ({ task }) => {
        await task.artifact({ name: "SECRET-name" }, "SECRET-output");
        throw new Error("SECRET-error");
      },
      {
        otel,
        client: { auth: { apiKey: "SECRET-key" } },
        handler: {
          push: { ...push, attempts: 1 },
          auth: [apiKey({ query: "key", verify: () => ({ id: "SECRET-user" }) })],
        },
      },
    );
    const webhook = webhookAt(`${receiver}/SECRET-path?k=SECRET-query`, { token: "SECRET-token" });
    await client.send(["SECRET-text", { data: "SECRET-data" }], {
      metadata: { a: "SECRET-metadata" },
      ...webhook,
    });
    await expect(client.getTask("SECRET-id")).rejects.toThrow();
    await handler.close();
    await eventually(() =>
      expect(sdk.finished().map(label)).toEqual(expect.arrayContaining([TURN, "client notify"])),
    );
    const spans = sdk
      .finished()
      .map(({ name, attributes, events, status }) => ({ name, attributes, events, status }));
    return [...new Set(JSON.stringify([spans, await sdk.allMetrics()]).match(/SECRET-\w+/g))].sort();
  }

  test("and secrets are not recorded", async () => {
    expect(await exported()).toEqual([]);
  });

  test("is recorded on request, and secrets still are not", async () => {
    expect(await exported({ recordContent: true })).toEqual(["SECRET-error", "SECRET-text"]);
  });
});

describe("providers", () => {
  test("may be given", async () => {
    const sdk = startSdk({ global: false });
    await (await serve(() => "Hello", { otel: sdk.providers })).client.send("Hi");
    await sdk.spans(3);
    expect(await sdk.points("a2a.server.call.duration")).toHaveLength(1);
  });

  test("may be registered after the handler is made", async () => {
    const { client } = await serve(() => "Hello");
    const sdk = startSdk();
    await client.send("Hi");
    await sdk.spans(3);
    expect(await sdk.points("a2a.server.call.duration")).toHaveLength(1);
  });

  test("may be absent", async () => {
    expect((await (await serve(() => "Hello")).client.stream("Hi").result()).text).toBe("Hello");
  });
});
