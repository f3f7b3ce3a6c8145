import { describe, expect, test } from "vitest";
import { say, serve } from "./test-support/agent.ts";

describe.each(["", "/acme"])("HTTP+JSON 1.0 below %j", (base) => {
  test("a message is sent, and its task read and listed", async () => {
    const { get, post } = serve();
    const { task } = (await post(`${base}/message:send`, say("task"))).body;
    await post(`${base}/message:send`, say("ask"));
    expect(task.artifacts[0].parts).toEqual([{ text: "one two" }]);
    expect((await get(`${base}/tasks/${task.id}`)).body).toEqual(task);
    expect((await get(`${base}/tasks/${task.id}?historyLength=0`)).body.history).toBeUndefined();

    const list = async (query) => (await get(`${base}/tasks?${query}`)).body;
    const completed = await list("status=TASK_STATE_COMPLETED&includeArtifacts=true");
    expect(completed.tasks).toMatchObject([{ id: task.id, artifacts: task.artifacts }]);
    const inContext = await list(`context_id=${task.contextId}&include_artifacts=false`);
    expect(inContext.tasks.map(({ id, artifacts }) => [id, artifacts])).toEqual([[task.id, undefined]]);
    const first = await list("pageSize=1");
    const second = await list(`pageSize=1&pageToken=${encodeURIComponent(first.nextPageToken)}`);
    expect(second).toMatchObject({ totalSize: 2, nextPageToken: "" });
    expect(second.tasks[0].id).not.toBe(first.tasks[0].id);
  });

  test("a stream has bare events", async () => {
    const events = await (await serve().post(`${base}/message:stream`, say("task"))).events();
    expect(Object.keys(events[0])).toEqual(["task"]);
    expect(events.at(-1).statusUpdate.status.state).toBe("TASK_STATE_COMPLETED");
  });

  test.each(["GET", "POST"])("a subscription by %s sees a cancel that has no body", async (method) => {
    const { call, post } = serve();
    const { task } = (await post(`${base}/message:send`, say("ask"))).body;
    const subscription = await call(method, `${base}/tasks/${task.id}:subscribe`);
    expect((await post(`${base}/tasks/${task.id}:cancel`)).body.status.state).toBe("TASK_STATE_CANCELED");
    expect(await subscription.events()).toMatchObject([
      { task: { id: task.id } },
      { statusUpdate: { status: { state: "TASK_STATE_CANCELED" } } },
    ]);
  });

  test.each([
    ["POST", "/tasks/t/pushNotificationConfigs", { url: "https://hooks.example" }],
    ["GET", "/tasks/t/pushNotificationConfigs"],
    ["GET", "/tasks/t/pushNotificationConfigs/h"],
    ["DELETE", "/tasks/t/pushNotificationConfigs/h"],
  ])("%s %s says that push is off", async (method, path, body) => {
    const { error } = (await serve().call(method, base + path, body)).body;
    expect(error.details[0].reason).toBe("PUSH_NOTIFICATION_NOT_SUPPORTED");
  });

  test("the extended card is unsupported unless the agent has one", async () => {
    expect((await serve().get(`${base}/extendedAgentCard`)).body.error.details[0].reason).toBe(
      "UNSUPPORTED_OPERATION",
    );
  });
});

describe("tenants", () => {
  test("the path names the tenant, over the body", async () => {
    const { body } = await serve().post("/a%20b/message:send", { ...say("tenant"), tenant: "other" });
    expect(body.message.parts).toEqual([{ text: "Tenant a b" }]);
  });

  test("a task is found under its own tenant alone, on either binding", async () => {
    const { get, post, rpc } = serve();
    const { id } = (await post("/acme/message:send", say("task"))).body.task;
    expect((await get(`/other/tasks/${id}`)).status).toBe(404);
    expect((await get(`/tasks/${id}`)).status).toBe(404);
    expect((await rpc("GetTask", { id, tenant: "acme" })).body.result.id).toBe(id);
  });
});

describe("errors", () => {
  test("are a google.rpc.Status", async () => {
    const { status, body } = await serve().get("/tasks/missing");
    expect(status).toBe(404);
    expect(body).toEqual({
      error: {
        code: 404,
        status: "NOT_FOUND",
        message: expect.stringContaining("not found"),
        details: [
          {
            "@type": "type.googleapis.com/google.rpc.ErrorInfo",
            reason: "TASK_NOT_FOUND",
            domain: "a2a-protocol.org",
          },
        ],
      },
    });
  });

  test.each([
    ["/tasks?pageSize=many", "pageSize"],
    ["/tasks?includeArtifacts=yes", "includeArtifacts"],
    ["/tasks/t?historyLength=-1", "historyLength"],
  ])("name the bad field of %s", async (path, field) => {
    const { error } = (await serve().get(path)).body;
    expect(error).toMatchObject({ code: 400, status: "INVALID_ARGUMENT" });
    expect(error.details[1].fieldViolations[0].field).toBe(field);
  });

  test.each([
    ["cancel", "TASK_NOT_CANCELABLE"],
    ["subscribe", "UNSUPPORTED_OPERATION"],
  ])("refuse to %s a task that has ended, in plain JSON", async (verb, reason) => {
    const { post } = serve();
    const { id } = (await post("/message:send", say("task"))).body.task;
    expect(await post(`/tasks/${id}:${verb}`)).toMatchObject({
      status: 400,
      body: { error: { status: "FAILED_PRECONDITION", details: [{ reason }] } },
    });
  });

  test("refuse a body that is not JSON by its type", async () => {
    const { body } = await serve().post("/message:send", say("hi"), { "content-type": "text/plain" });
    expect(body.error.details[0].reason).toBe("CONTENT_TYPE_NOT_SUPPORTED");
  });
});

test.each(["application/json", "application/a2a+json"])("a request in %s is answered in it", async (type) => {
  const { headers } = await serve().post("/message:send", say("hi"), { "content-type": type });
  expect(headers["content-type"]).toBe(type);
});

test("ProtoJSON's other spellings give the same answer", async () => {
  const message = {
    message_id: "m",
    context_id: "c",
    role: 1,
    parts: [{ raw: "-_8", media_type: "a/b", text: null }],
  };
  const { body } = await serve().post("/message:send", { message, configuration: null });
  expect(body.message).toMatchObject({ contextId: "c", parts: [{ raw: "+/8=", mediaType: "a/b" }] });
});
