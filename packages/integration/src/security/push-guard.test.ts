import { memoryStore } from "@a2a/core";
import { describe, expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import { refusalOf, serve } from "./test-support/served.ts";
import { localPush, startWebhook, watchedList, withWebhook } from "./test-support/webhook.ts";

// Every URL here leads to the test's own webhook, and names are resolved by the test.

const toLoopback = async () => ["127.0.0.1"];

describe.each(dialects)("$name", (dialect) => {
  it("refuses a loopback webhook by default, however it is spelled or given", async () => {
    const webhook = await startWebhook();
    const { as, turns, handler } = await serve(dialect, { push: { resolve: toLoopback } });
    const { send, call } = await as();
    const taskId = (await send("ask")).task.id;

    for (const host of ["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]", "localhost", "hooks.test"]) {
      const url = `http://${host}:${webhook.port}/`;
      const refusals = [
        await refusalOf(call("CreateTaskPushNotificationConfig", { taskId, url })),
        await refusalOf(send("task", {}, withWebhook({ url }))),
        await refusalOf(send("task", { taskId }, withWebhook({ url }))),
      ];
      for (const { kind, message } of refusals) {
        expect([kind, message], host).toEqual(["InvalidParams", expect.stringContaining("public address")]);
      }
    }
    await call("CancelTask", { id: taskId });
    await handler.close();
    expect(turns).toHaveLength(1);
    expect(webhook.posts).toEqual([]);
  });
});

async function setUp(push, options) {
  const errors = watchedList();
  const { as } = await serve(dialects[0], {
    push: { attempts: 1, ...push },
    onError: errors.add,
    ...options,
  });
  const failure = async () => (await errors.until((all) => all.length > 0))[0].cause.message;
  return { ...(await as()), failure };
}

it.each(["hooks.test", "*.test", "127.0.0.0/8"])(
  "connects to what it resolved once %s is allowed",
  async (entry) => {
    const webhook = await startWebhook();
    const { send } = await setUp({ allow: [entry], resolve: toLoopback });
    await send("task", {}, withWebhook({ url: `http://hooks.test:${webhook.port}/` }));
    expect((await webhook.told("completed"))[0].headers.host).toBe(`hooks.test:${webhook.port}`);
  },
);

it("refuses what accept does not, even if it is allowed", async () => {
  const webhook = await startWebhook();
  const { send } = await setUp({ ...localPush, accept: ({ protocol }) => protocol === "https:" });
  expect((await refusalOf(send("task", {}, withWebhook({ url: webhook.url })))).kind).toBe("InvalidParams");
});

describe.each([
  ["its own connections", (_webhook) => undefined],
  ["the application's fetch", (webhook) => (_url, init) => fetch(webhook.url, init)],
])("over %s, the sender", (_, fetchTo) => {
  it("refuses a name that turns to loopback after it was registered", async () => {
    const webhook = await startWebhook();
    let addresses = [];
    const { send, call, failure } = await setUp({ resolve: async () => addresses, fetch: fetchTo(webhook) });
    const taskId = (await send("ask")).task.id;
    await call("CreateTaskPushNotificationConfig", { taskId, url: `http://hooks.test:${webhook.port}/` });
    addresses = ["127.0.0.1"];
    await call("CancelTask", { id: taskId });

    expect(await failure()).toContain("not public");
    expect(webhook.posts).toEqual([]);
  });

  it("refuses a stored address that is no longer allowed", async () => {
    const webhook = await startWebhook();
    const store = memoryStore();
    const before = await serve(dialects[0], { store, push: localPush });
    const { send, call } = await before.as();
    const taskId = (await send("ask")).task.id;
    await call("CreateTaskPushNotificationConfig", { taskId, url: webhook.url });
    await before.handler.close();

    const after = await setUp({ resolve: toLoopback, fetch: fetchTo(webhook) }, { store });
    await after.call("CancelTask", { id: taskId });
    expect(await after.failure()).toContain("not public");
    expect(webhook.posts).toEqual([]);
  });

  it.each([302, 307])("does not follow a %i", async (status) => {
    const target = await startWebhook();
    const webhook = await startWebhook((_, response) => {
      response.writeHead(status, { location: target.url }).end();
    });
    const { send, failure } = await setUp({ ...localPush, fetch: fetchTo(webhook) });
    await send("task", {}, withWebhook({ url: webhook.url }));

    expect(await failure()).toBe(`It answered ${status}. Redirects are not followed.`);
    expect(target.posts).toEqual([]);
  });
});
