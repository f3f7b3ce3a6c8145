import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { dialects, httpDialects } from "./test-support/dialects.ts";
import { ann, bob, byKey, hookUrl, mutedPush, refusalOf, say, serve } from "./test-support/served.ts";

const texts = (count) => Array.from({ length: count }, () => ({ text: "hi" }));
const nested = (depth) => (depth === 0 ? "end" : { in: nested(depth - 1) });
const noteOf = (task) => task.status.message.parts[0].text;

/** A message's fields that are within a limit, and past it. */
const sizes = [
  ["messageParts", 3, { parts: texts(3) }, { parts: texts(4) }, "InvalidParams"],
  ["idLength", 40, { messageId: "m".repeat(40) }, { messageId: "m".repeat(41) }, "InvalidParams"],
  ["idLength", 40, { contextId: "c".repeat(40) }, { contextId: "c".repeat(41) }, "InvalidParams"],
  ["jsonDepth", 12, { metadata: nested(6) }, { metadata: nested(13) }, "InvalidRequest"],
  [
    "bodyBytes",
    2000,
    { parts: [{ text: "x".repeat(1500) }] },
    { parts: [{ text: "x".repeat(2001) }] },
    "PayloadTooLarge",
  ],
];

describe.each(dialects)("$name", (dialect) => {
  it.each(sizes)("holds a message to %s of %i", async (name, limit, within, past, kind) => {
    const { as, turns } = await serve(dialect, { limits: { [name]: limit } });
    const caller = await as();
    for (const operation of ["SendMessage", "SendStreamingMessage"]) {
      const refusal = await refusalOf(caller.call(operation, say("hi", past)));
      expect(refusal).toMatchObject({ kind, message: expect.stringContaining(`${limit}`) });
    }
    expect(turns).toEqual([]);
    expect((await caller.send("hi", within)).message).toBeDefined();
  });

  it("holds a webhook's id and a tenant to idLength", async () => {
    const { call, send } = await (await serve(dialect, { push: mutedPush, limits: { idLength: 40 } })).as();
    const id = "i".repeat(41);
    const refusal = await refusalOf(send("task", {}, { taskPushNotificationConfig: { id, url: hookUrl } }));
    expect(refusal.message).toContain("id must have at most 40 characters");
    if (dialect.version === "0.3") return;
    expect((await refusalOf(call("ListTasks", { tenant: id }))).kind).toBe("InvalidParams");
  });

  it("refuses a turn past the limit for its owner or for all, until one ends", async () => {
    const limits = { runningTurns: 3, runningTurnsPerOwner: 2 };
    const { as } = await serve(dialect, { auth: byKey(), limits });
    const [busy, other] = [await as(ann), await as(bob)];
    const { task: waiting } = await busy.send("ask");
    const [held] = [await busy.hold(), await busy.hold()];

    for (const operation of ["SendMessage", "SendStreamingMessage"]) {
      for (const fields of [{}, { taskId: waiting.id }]) {
        const refusal = await refusalOf(busy.call(operation, say("hi", fields)));
        expect(refusal).toMatchObject({ kind: "RateLimited", retryAfter: 1 });
      }
    }
    await other.hold();
    expect(await refusalOf(other.send("hi"))).toMatchObject({ kind: "Unavailable", retryAfter: 1 });

    await busy.call("CancelTask", { id: held.id });
    expect((await busy.send("hi")).message).toBeDefined();
  });

  it("refuses a stream past the limit, until one is left", async () => {
    const { as, turns } = await serve(dialect, { limits: { openStreams: 2 } });
    const caller = await as();
    // Streams that are refused for another reason take no place.
    for (const id of ["a", "b", "c"]) {
      expect((await refusalOf(caller.call("SubscribeToTask", { id }))).kind).toBe("TaskNotFound");
    }
    const sent = await caller.open("SendStreamingMessage", say("hold"));
    const { id } = sent.first.task;
    await caller.open("SubscribeToTask", { id });

    const full = { kind: "Unavailable", retryAfter: 1 };
    expect(await refusalOf(caller.call("SubscribeToTask", { id }))).toMatchObject(full);
    expect(await refusalOf(caller.call("SendStreamingMessage", say("hi")))).toMatchObject(full);
    expect(turns).toHaveLength(1);

    sent.leave();
    await vi.waitFor(() => caller.open("SubscribeToTask", { id }), { timeout: 20_000 });
  });

  it("takes no more messages for a task whose history is full", async () => {
    const caller = await (await serve(dialect, { limits: { historyMessages: 4 } })).as();
    const { task } = await caller.send("ask");
    await caller.send("ask", { taskId: task.id });
    expect(await refusalOf(caller.send("ask", { taskId: task.id }))).toMatchObject({
      kind: "PayloadTooLarge",
      message: expect.stringContaining("limit of 4 messages"),
    });
    expect((await caller.call("GetTask", { id: task.id })).history).toHaveLength(4);
  });

  it("fails a task that outgrows its size, and keeps what fitted", async () => {
    async function onMessage({ task }) {
      for (;;) await task.artifact({}, "x".repeat(1000));
    }
    const { as } = await serve(dialect, { limits: { taskBytes: 5000 } }, { onMessage });
    const { task } = await (await as()).send("write");
    expect(task.status.state).toBe("TASK_STATE_FAILED");
    expect(noteOf(task)).toContain("size limit of 5000");
    expect(task.artifacts).toHaveLength(3);
  });

  it("refuses a message that a task has no room for, and leaves the task waiting", async () => {
    const caller = await (await serve(dialect, { limits: { taskBytes: 5000 } })).as();
    const { task } = await caller.send("ask");
    const refusal = await refusalOf(caller.send("x".repeat(6000), { taskId: task.id }));
    expect(refusal.kind).toBe("PayloadTooLarge");
    expect((await caller.send("short", { taskId: task.id })).task.status.state).toBe("TASK_STATE_COMPLETED");
  });

  it("refuses a webhook past the limit, set alone or inside a send, but replaces one", async () => {
    const caller = await (await serve(dialect, { push: mutedPush, limits: { webhooksPerTask: 2 } })).as();
    const inSend = (id) => ({ taskPushNotificationConfig: { id, url: hookUrl } });
    const taskId = (await caller.send("ask", {}, inSend("a"))).task.id;
    const create = (id) => caller.call("CreateTaskPushNotificationConfig", { taskId, id, url: hookUrl });
    await create("b");

    const full = { kind: "InvalidParams", message: expect.stringContaining("limit of 2 webhooks") };
    expect(await refusalOf(create("c"))).toMatchObject(full);
    expect(await refusalOf(caller.send("ask", { taskId }, inSend("c")))).toMatchObject(full);
    await create("b");
    await caller.call("DeleteTaskPushNotificationConfig", { taskId, id: "a" });
    await create("c");
  });

  it("ends a turn at its deadline and frees its place, even if the agent never returns", async () => {
    let stopped: Promise<unknown> | undefined;
    async function onMessage({ text, task, signal }) {
      stopped = once(signal, "abort");
      if (text === "work") await task.working();
      await new Promise(() => {});
    }
    const { as } = await serve(dialect, { limits: { turnMs: 50, runningTurns: 1 } }, { onMessage });
    const caller = await as();

    const { task } = await caller.send("work");
    await stopped;
    expect(task.status.state).toBe("TASK_STATE_FAILED");
    expect(noteOf(task)).toContain("time limit of 50 ms");
    expect((await refusalOf(caller.send("think"))).kind).toBe("Timeout");
  });
});

it.each(httpDialects)("$name gives each refusal its HTTP status", async (dialect) => {
  const limits = { runningTurns: 2, runningTurnsPerOwner: 1, bodyBytes: 2000 };
  const { as } = await serve(dialect, { auth: byKey(), limits });
  const [busy, other] = [await as(ann), await as(bob)];
  expect((await refusalOf(busy.send("x".repeat(2001)))).status).toBe(413);
  await busy.hold();
  expect((await refusalOf(busy.call("SendStreamingMessage", say("hi")))).status).toBe(429);
  await other.hold();
  expect((await refusalOf(other.call("SendStreamingMessage", say("hi")))).status).toBe(503);
});
