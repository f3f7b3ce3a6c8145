import { inspect } from "node:util";
import { memoryStore } from "@a2a/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { httpDialects } from "./test-support/dialects.ts";
import { ann, bob, byKey, hookUrl, mutedPush, serve } from "./test-support/served.ts";
import { gist, localPush, startWebhook, watchedList, withWebhook } from "./test-support/webhook.ts";

const [v1, v03] = httpDialects;
const WHOLE_TASK = ["submitted", "working", "42", "completed"];

async function setUp(push = {}, { fields = {}, dialect = v1, ...options } = {}) {
  const errors = watchedList();
  const served = await serve(
    dialect,
    { push: { ...localPush, ...push }, onError: errors.add, ...options },
    fields,
  );
  const caller = await served.as();
  const start = async (config, text = "task") => (await caller.send(text, {}, withWebhook(config))).task;
  const firstError = async () => (await errors.until((all) => all.length > 0))[0];
  return { ...served, ...caller, start, errors: errors.items, firstError };
}

it("tells every chunk in order through failures, over connections that it keeps", async () => {
  const chunks = Array.from({ length: 300 }, (_, index) => `${index} `);
  const accepted = [];
  const webhook = await startWebhook((post) => {
    if (post.number % 7 === 0) return 503;
    accepted.push(gist(post));
    return 204;
  });
  const { start, handler } = await setUp(
    {},
    { fields: { onMessage: ({ task }) => task.stream({}, chunks) } },
  );
  await start({ url: webhook.url });
  await webhook.told("completed");
  await handler.close();

  expect(accepted.slice(0, 2)).toEqual(["submitted", "working"]);
  expect(accepted.slice(2, -1).join("")).toBe(chunks.join(""));
  expect(accepted.at(-1)).toBe("completed");
  expect(webhook.connections()).toBeLessThan(10);
});

it.each([
  ["answers 503", () => 503],
  ["answers 429", () => 429],
  ["answers 401", () => 401],
  ["drops the connection", (response) => void response.destroy()],
])("tries again when a webhook %s", async (_, fail) => {
  const webhook = await startWebhook(({ number }, response) => (number <= 2 ? fail(response) : 204));
  const { start, errors } = await setUp();
  await start({ url: webhook.url });
  await webhook.told("completed");
  expect(webhook.gists()).toEqual(["submitted", "submitted", ...WHOLE_TASK]);
  expect(errors).toEqual([]);
});

it("times an attempt out, and doubles its pauses up to five minutes", async () => {
  const times = [];
  const never = () => new Promise(() => times.push(Date.now()));
  const { send, call, handler, errors } = await setUp({
    ...mutedPush,
    fetch: never,
    backoffMs: 100_000,
    attempts: 5,
  });
  const taskId = (await send("ask")).task.id;
  await call("CreateTaskPushNotificationConfig", { taskId, url: hookUrl });

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const random = vi.spyOn(Math, "random").mockReturnValue(0);
  onTestFinished(() => {
    vi.useRealTimers();
    random.mockRestore();
  });
  await (await handler.task(taskId)).complete();
  while (errors.length === 0) await vi.advanceTimersByTimeAsync(times.length > 0 ? 1000 : 0);

  const seconds = times.slice(1).map((time, index) => (time - times[index]) / 1000);
  expect(seconds).toEqual([100, 200, 300, 300].map((pause) => 10 + pause));
  expect(errors[0].cause.message).toBe("No answer came in 10000 ms.");
});

it("takes a status as the answer, though its body never ends", async () => {
  const webhook = await startWebhook((_, response) => void response.writeHead(200).write("."));
  await (await setUp({ timeoutMs: 600_000 })).start({ url: webhook.url });
  await webhook.told("completed");
  expect(webhook.gists()).toEqual(WHOLE_TASK);
});

it("lets a webhook that does not answer hold up neither its task nor another webhook", async () => {
  const [silent, sound] = [await startWebhook(() => undefined), await startWebhook()];
  const { start, send } = await setUp({ timeoutMs: 600_000 });
  const { id: taskId } = await start({ id: "silent", url: silent.url }, "ask");
  await silent.count(1);
  const { task } = await send("this", { taskId }, withWebhook({ id: "sound", url: sound.url }));

  expect(task.status.state).toBe("TASK_STATE_COMPLETED");
  await sound.told("completed");
  expect(silent.posts).toHaveLength(1);
});

it("skips a notification that is rejected, and says so once", async () => {
  const webhook = await startWebhook((post) => (gist(post) === "completed" ? 204 : 400));
  const { start, errors } = await setUp();
  await start({ url: webhook.url });
  await webhook.told("completed");
  expect(webhook.gists()).toEqual(WHOLE_TASK);
  expect(errors).toMatchObject([{ message: expect.stringContaining("rejected a notification") }]);
});

it("drops the backlog after its attempts, but not the task's end", async () => {
  const ended = Promise.withResolvers();
  const webhook = await startWebhook(({ number }) => ended.promise.then(() => (number <= 4 ? 500 : 204)));
  const { start, errors } = await setUp({ attempts: 3, timeoutMs: 600_000 });
  await start({ url: webhook.url });
  ended.resolve();
  await webhook.count(5);
  expect(webhook.gists()).toEqual(["submitted", "submitted", "submitted", "completed", "completed"]);
  expect(errors).toMatchObject([{ message: expect.stringContaining("failed 3 times") }]);
});

it("gives up on a webhook that stays down, and tries it again when there is news", async () => {
  const webhook = await startWebhook((post) => (gist(post) === "canceled" ? 204 : 500));
  const { start, call } = await setUp({ attempts: 2 });
  const { id } = await start({ url: webhook.url }, "ask");
  await webhook.count(4);
  await call("CancelTask", { id });
  await webhook.told("canceled");
  expect(webhook.gists()).toEqual(["submitted", "submitted", "input-required", "input-required", "canceled"]);
});

it("logs none of a webhook's secrets", async () => {
  const fetch = (url, init) =>
    Promise.reject(new Error(`${url} with ${JSON.stringify(init.headers)} failed`));
  const { start, firstError } = await setUp({ ...mutedPush, fetch, attempts: 1 });
  const authentication = { scheme: "Bearer", credentials: "hush-1" };
  await start({ url: `${hookUrl}/hush-2?key=hush-3`, token: "hush-4", authentication });
  const logged = inspect(await firstError(), { depth: 9 });
  expect(logged).toContain("https://hooks.test[redacted]");
  expect(logged).not.toContain("hush");
});

it("sends no more to a webhook that is deleted, and the rest to one that is replaced", async () => {
  const released = Promise.withResolvers();
  const [slow, next] = [await startWebhook(() => released.promise), await startWebhook()];
  const { start, call, handler } = await setUp({ timeoutMs: 600_000 });
  const deleted = await start({ id: "hook", url: slow.url });
  const replaced = await start({ id: "hook", url: slow.url });
  await slow.count(2);
  await call("DeleteTaskPushNotificationConfig", { taskId: deleted.id, id: "hook" });
  await call("CreateTaskPushNotificationConfig", { taskId: replaced.id, id: "hook", url: next.url });
  released.resolve(204);
  await handler.close();

  expect(slow.posts).toHaveLength(2);
  expect(next.gists()).toEqual(WHOLE_TASK.slice(1));
});

it("has no more requests under way than its concurrency", async () => {
  const released = Promise.withResolvers();
  let started = 0;
  const fetch = () => {
    started++;
    return released.promise.then(() => new Response());
  };
  const { start, handler } = await setUp({ ...mutedPush, fetch, concurrency: 2, timeoutMs: 600_000 });
  for (let count = 0; count < 5; count++) await start({ url: hookUrl });
  await expect.poll(() => started, { timeout: 20_000 }).toBe(2);
  released.resolve();
  await handler.close();
  expect(started).toBe(5 * WHOLE_TASK.length);
});

it("takes callers in turn, so that one's backlog does not hold up another's webhook", async () => {
  const released = Promise.withResolvers();
  const urls = [];
  const fetch = (url) => {
    urls.push(url);
    return released.promise.then(() => new Response());
  };
  const push = { ...mutedPush, fetch, concurrency: 1, timeoutMs: 600_000 };
  const { as, handler } = await serve(v1, { push, auth: byKey() });
  const start = async (key, name) =>
    (await as(key)).send("task", {}, withWebhook({ url: `${hookUrl}/${name}` }));
  for (let count = 0; count < 10; count++) await start(ann, "ann");
  await start(bob, "bob");
  released.resolve();
  await handler.close();
  // The one under way, then one for each caller.
  expect(urls.slice(0, 3)).toContain(`${hookUrl}/bob`);
  expect(urls).toHaveLength(11 * WHOLE_TASK.length);
});

it("leaves its position in the store, from which another handler goes on", async () => {
  let down = true;
  const webhook = await startWebhook(({ number }) => (down && number > 2 ? 503 : 204));
  const store = memoryStore();
  const first = await setUp({ backoffMs: 600_000 }, { store });
  await first.start({ url: webhook.url });
  await webhook.count(3);
  await first.handler.close();
  const before = webhook.posts.length;

  down = false;
  const checks = [];
  const watch = store.watch.bind(store);
  store.watch = (agent, listener) => {
    checks.push(listener.check);
    return watch(agent, listener);
  };
  await setUp({}, { store });
  // A durable store asks for this by itself when it is first watched.
  await checks[0]();
  await webhook.told("completed");
  expect(webhook.gists().slice(before)).toEqual(["42", "completed"]);
});

it("sends a 0.3 webhook a bounded number of whole tasks, however much the agent reports", async () => {
  async function onMessage({ task }) {
    for (let count = 0; count < 500; count++) await task.working(`Step ${count}`);
  }
  const webhook = await startWebhook();
  await (await setUp({}, { dialect: v03, fields: { onMessage } })).start({ url: webhook.url });
  expect((await webhook.told("completed")).length).toBeLessThanOrEqual(101);
});

it("keeps a serverless runtime awake until the webhook has been told", async () => {
  const work = [];
  const webhook = await startWebhook(({ number }) => (number === 2 ? 503 : 204));
  await (await setUp({}, { waitUntil: (promise) => work.push(promise) })).start({ url: webhook.url });
  await Promise.all(work);
  expect(webhook.gists().at(-1)).toBe("completed");
});
