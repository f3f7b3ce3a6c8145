import { describe, expect, test } from "vitest";
import { sayProto, sayV03, serve } from "./test-support/agent.ts";

describe("0.3 on JSON-RPC", () => {
  test("a send waits unless `blocking` is false", async () => {
    const { rpc } = serve();
    const waited = await rpc("message/send", sayV03("task"));
    expect(waited.body.result).toMatchObject({ kind: "task", status: { state: "completed" } });
    const held = await rpc("message/send", { ...sayV03("hold"), configuration: { blocking: false } });
    expect(held.body.result.status.state).toMatch(/submitted|working/);
  });

  test.each([
    ["task", "completed"],
    ["ask", "input-required"],
  ])("the stream of %j is final at %s, and only there", async (text, state) => {
    const events = (await (await serve().rpc("message/stream", sayV03(text))).events()).map(
      ({ result }) => result,
    );
    expect(events[0].kind).toBe("task");
    expect(events.at(-1)).toMatchObject({ kind: "status-update", status: { state }, final: true });
    expect(events.filter(({ final }) => final)).toHaveLength(1);
  });

  test("a message from early .NET, with nulls, an empty context and no kind or id, is answered", async () => {
    const message = {
      role: "user",
      contextId: "",
      taskId: null,
      parts: [{ kind: "text", text: "hi", metadata: null }],
    };
    const { result } = (await serve().rpc("message/send", { message, configuration: null })).body;
    expect(result).toMatchObject({ kind: "message", role: "agent", contextId: expect.stringMatching(/./) });
    expect(result.parts).toEqual([{ kind: "text", text: "hi" }]);
  });

  test("a refusal to stream is an event in a stream, unless it has an HTTP status", async () => {
    const { rpc, handler } = serve();
    const refused = await rpc("tasks/resubscribe", { id: "missing" });
    expect(await refused.events()).toMatchObject([{ id: 1, error: { code: -32001 } }]);
    await handler.close();
    expect((await rpc("message/stream", sayV03("hi"))).status).toBe(503);
  });

  test("boxed data reaches the agent unboxed", async () => {
    const parts = [{ kind: "data", data: { value: [1] }, metadata: { data_part_compat: true } }];
    const { rpc } = serve({}, { onMessage: ({ message }) => ({ data: message.parts[0].data.concat(2) }) });
    expect((await rpc("message/send", sayV03("", { parts }))).body.result.parts).toEqual([
      { ...parts[0], data: { value: [1, 2] } },
    ]);
  });

  test("a task is the same task in 1.0", async () => {
    const { rpc } = serve();
    const { id } = (await rpc("message/send", sayV03("ask"))).body.result;
    expect((await rpc("GetTask", { id })).body.result.status.state).toBe("TASK_STATE_INPUT_REQUIRED");
  });

  test.each([0, "", "7", 7.5])("the id %j is echoed exactly", async (id) => {
    const { body } = await serve().post("", {
      jsonrpc: "2.0",
      id,
      method: "tasks/get",
      params: { id: "missing" },
    });
    expect(body).toMatchObject({ id, error: { code: -32001 } });
  });
});

describe("0.3 on HTTP+JSON", () => {
  test("Python's proto JSON is answered in kind", async () => {
    const { get, post } = serve();
    const { task } = (
      await post("/v1/message:send", { ...sayProto("ask"), configuration: { blocking: true } })
    ).body;
    expect(task.status.message).toMatchObject({ role: "ROLE_AGENT", content: [{ text: "Which one?" }] });
    expect((await get(`/v1/tasks/${task.id}?historyLength=1`)).body.history).toHaveLength(1);
    expect((await get("/v1/tasks")).body).toMatchObject([{ id: task.id }]);
    const canceled = await post(`/v1/tasks/${task.id}:cancel`, { name: `tasks/${task.id}` });
    expect(canceled.body.status.state).toBe("TASK_STATE_CANCELLED");
  });

  test(".NET's JSON-RPC shapes are answered in kind", async () => {
    const { post } = serve();
    expect((await post("/v1/message:send", sayV03("hi"))).body).toMatchObject({
      kind: "message",
      parts: [{ kind: "text", text: "hi" }],
    });
    const events = await (await post("/v1/message:stream", sayV03("task"))).events();
    expect(events.at(-1)).toMatchObject({ kind: "status-update", final: true });
  });

  test.each(["GET", "POST"])("a subscription by %s follows a running task to its end", async (method) => {
    const { call, post } = serve();
    const { task } = (await post("/v1/message:send", { ...sayProto("hold"), configuration: {} })).body;
    const subscription = await call(method, `/v1/tasks/${task.id}:subscribe`);
    await post(`/v1/tasks/${task.id}:cancel`);
    expect((await subscription.events()).at(-1).statusUpdate).toMatchObject({
      status: { state: "TASK_STATE_CANCELLED" },
      final: true,
    });
  });

  test("an error has its JSON-RPC code and its message at the top, where 0.3 clients look", async () => {
    expect(await serve().get("/v1/tasks/missing")).toMatchObject({
      status: 404,
      body: { code: -32001, message: expect.stringContaining("not found") },
    });
  });
});
