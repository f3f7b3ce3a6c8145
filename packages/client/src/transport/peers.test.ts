import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { A2AError, connect, discover } from "../index.ts";
import { cardFor, collect, scripted, serve } from "../test-support/server.ts";
import { chunk, said, snapshot, status, task } from "../test-support/values.ts";

const REST = { binding: "HTTP+JSON" };
const V03 = { version: "0.3.0" };
const EVENTS = { "content-type": "text/event-stream; charset=utf-8" };

describe("the .NET 0.1 SDK", () => {
  const card = { version: "0.2.6" };
  const timestamp = "2026-03-01T08:15:30.1234567+00:00";
  const artifact = { artifactId: "", parts: [{ kind: "text", text: "Sun" }] };
  const taskIn = (state, fields) => ({ id: "t1", contextId: "c1", status: { state, timestamp }, ...fields });
  const update = (state, final) => ({
    kind: "status-update",
    taskId: "t1",
    contextId: "",
    status: { state, timestamp },
    final,
  });

  test("is found at agent.json, and its answer is taken with the id turned into a string", async () => {
    const { url } = await serve((x) => {
      const nulls = { iconUrl: null, provider: null, securitySchemes: null, security: null };
      const early = { ...cardFor(""), ...nulls, supportedInterfaces: undefined, protocolVersion: "0.2.6" };
      if (x.url === "/.well-known/agent.json") return x.json({ ...early, url: `${url}/rpc` });
      if (x.rpc !== "message/send") return x.response.writeHead(404).end();
      x.json({ jsonrpc: "2.0", id: `${x.body.id}`, result: taskIn("completed", { artifacts: [artifact] }) });
    });
    const { text, task } = await (await connect(url, { cache: false })).send("Sun or shade?");
    expect([text, task.status.timestamp]).toEqual(["Sun", "2026-03-01T08:15:30.123Z"]);
  });

  test.each(["JSONRPC", "HTTP+JSON"])(
    "opens a %s stream with the finished task and then replays it, yet the text comes once",
    async (binding) => {
      const events = [
        taskIn("completed", { kind: "task", artifacts: [artifact] }),
        update("working", false),
        { kind: "artifact-update", taskId: "t1", contextId: "", artifact },
        update("completed", true),
      ];
      const { agent } = await scripted((x) => x.events(...events).then(x.end), { ...card, binding });
      const run = agent.stream("Sun or shade?");
      expect(await collect(run.text())).toEqual(["Sun"]);
      expect((await run.result()).task).toMatchObject({
        contextId: "c1",
        status: { state: "TASK_STATE_COMPLETED" },
        artifacts: [{ parts: [{ text: "Sun" }] }],
      });
    },
  );

  test("has no resubscribe, so its task is polled", async () => {
    const { agent, requests } = await scripted(
      [(x) => x.error(-32601), (x) => x.result(taskIn("working")), (x) => x.result(taskIn("completed"))],
      card,
    );
    expect((await agent.waitFor("t1")).status.state).toBe("TASK_STATE_COMPLETED");
    expect(requests.map(({ rpc }) => rpc)).toEqual(["tasks/resubscribe", "tasks/get", "tasks/get"]);
  });

  test("says that a task is missing with an empty 404", async () => {
    const { agent } = await scripted((x) => x.response.writeHead(404).end(), { ...card, ...REST });
    await expect(agent.getTask("none")).rejects.toMatchObject({ code: -32001, status: 404 });
  });
});

describe("a subscription that a peer refuses in its own way", () => {
  test("Python 0.3 calls a finished task an invalid parameter", async () => {
    const done = { kind: "task", id: "t1", contextId: "c1", status: { state: "completed" } };
    const { agent } = await scripted([(x) => x.error(-32602), (x) => x.result(done)], V03);
    expect((await agent.waitFor("t1")).status.state).toBe("TASK_STATE_COMPLETED");
  });

  test.each([
    ["Python 0.3 ends an empty stream", V03, ""],
    [".NET 1.0 streams a vague error", {}, 'data: {"error":"Something went wrong."}\n\n'],
  ])("%s for a missing task, which is still TaskNotFound", async (_, card, body) => {
    const answer = (x) =>
      x.url.endsWith(":subscribe") ? x.response.writeHead(200, EVENTS).end(body) : x.json("No task", 404);
    const { agent } = await scripted(answer, { ...card, ...REST });
    await expect(agent.waitFor("none")).rejects.toMatchObject({ kind: "TaskNotFound" });
  });
});

test("Python 1.x, which refuses unknown fields and a missing version, is sent neither", async () => {
  const { agent, requests } = await scripted((x) =>
    x.rpc === "SubscribeToTask" ? x.events(snapshot("COMPLETED")) : x.result(task("CANCELED")),
  );
  const local = { timeoutMs: 20_000, signal: new AbortController().signal, headers: { "x-trace": "1" } };
  await agent.getTask("t1", { ...local, historyLength: 0 });
  await agent.cancelTask("t1", local);
  await agent.waitFor("t1", local);
  expect(requests.map(({ headers, body }) => [headers["a2a-version"], body.params])).toEqual([
    ["1.0", { id: "t1", historyLength: 0 }],
    ["1.0", { id: "t1" }],
    ["1.0", { id: "t1" }],
  ]);
});

test("AgentCore's escaped ARN and LangGraph's query reach a signing fetch unchanged", async () => {
  const url = "https://agents.test/runtimes/arn%3Aaws%3Aone%2Ftwo/invocations/?assistant_id=a%20b";
  const called = [];
  function fetch(target) {
    called.push(String(target));
    return Response.json({ jsonrpc: "2.0", id: 1, result: { message: said("hello") } });
  }
  await (await connect(cardFor(url), { fetch })).send("hi");
  expect(called).toEqual([url]);
});

test("a body that cannot be iterated, as in Safari, is read", async () => {
  const events = [chunk("hello"), status("COMPLETED")];
  function fetch() {
    const text = events.map((result) => `data: ${JSON.stringify({ result })}\n\n`).join("");
    const response = new Response(text, { headers: EVENTS });
    Object.defineProperties(response.body, { [Symbol.asyncIterator]: {}, values: {} });
    return response;
  }
  expect(fetch().body[Symbol.asyncIterator]).toBeUndefined();
  const agent = await connect(cardFor("http://agent.test"), { fetch });
  expect(await collect(agent.stream("hi"))).toEqual(events);
});

test("events and snapshots that were handed out are not changed by later events", async () => {
  const events = [snapshot("WORKING", { a: "one " }), chunk("two "), chunk("three"), status("COMPLETED")];
  const run = (await scripted((x) => x.events(...events))).agent.stream("count");
  const [held, copies] = [[], []];
  for await (const event of run) {
    held.push([event, run.task]);
    copies.push(structuredClone(held.at(-1)));
  }
  expect(held).toHaveLength(4);
  expect(held).toEqual(copies);
});

describe("arbitrary JSON from a peer gives a value or an A2AError", () => {
  const seeded = { seed: 3, numRuns: 300 };
  const names = `result error code data details task message status state statusUpdate artifactUpdate artifact
    artifacts parts content text file kind id role history name url skills capabilities supportedInterfaces
    additionalInterfaces protocolVersion securitySchemes security authentication schemes`.split(/\s+/);
  const words = ["task", "message", "status-update", "artifact-update", "completed", "0.3", "/rpc"];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constantFrom(...words), fc.jsonValue({ maxDepth: 0 })),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...names), tie("value"), { maxKeys: 6 }),
    ),
  }));
  const damaged = (sound) =>
    fc.oneof(
      value,
      fc.dictionary(fc.constantFrom(...Object.keys(sound)), value, { maxKeys: 2 }).map((damage) => ({
        ...sound,
        ...damage,
      })),
    );
  const settles = (pending) => pending.catch((error) => expect(error).toBeInstanceOf(A2AError));

  test.each([[{}], [REST], [V03], [{ ...V03, ...REST }]])("as the answer over %j", async (card) => {
    const answers = damaged({ ...task("COMPLETED", { a: "x" }), kind: "task", history: [], task: null });
    const property = fc.asyncProperty(answers, fc.constantFrom(200, 400), async (answer, status) => {
      const fetch = () =>
        Response.json(card.binding || status > 200 ? answer : { result: answer }, { status });
      const agent = await connect(cardFor("http://agent.test", card), { fetch, retry: { attempts: 1 } });
      await Promise.all([settles(agent.send("hi")), settles(agent.getTask("t1"))]);
    });
    await fc.assert(property, seeded);
  });

  test("as the card", async () => {
    const optional = ["securitySchemes", "security", "authentication", "additionalInterfaces", "provider"];
    const sound = {
      ...cardFor("/rpc"),
      url: "/rpc",
      ...Object.fromEntries(optional.map((name) => [name, null])),
    };
    const property = fc.asyncProperty(damaged(sound), async (card) => {
      await settles(discover("http://agent.test/card.json", { fetch: () => Response.json(card) }));
    });
    await fc.assert(property, { ...seeded, numRuns: 1000 });
  });
});
