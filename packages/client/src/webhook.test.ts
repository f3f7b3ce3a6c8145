import { expect, test } from "vitest";
import { createWebhookReceiver } from "./index.ts";
import { collect } from "./test-support/server.ts";
import { snapshot, status } from "./test-support/values.ts";

const withToken = { "x-a2a-notification-token": "secret" };

async function post(receiver, body, headers = withToken) {
  const init = { method: "POST", headers, body: typeof body === "string" ? body : JSON.stringify(body) };
  return (await receiver.fetch(new Request("http://app.test/hook", init))).status;
}

test("a loop gets the events of both versions in 1.0 shape", async () => {
  const receiver = createWebhookReceiver({ token: "secret" });
  const events = collect(receiver);
  const old = { kind: "task", id: "t1", contextId: "c1", status: { state: "completed" }, artifacts: [] };
  expect(await post(receiver, status("WORKING"))).toBe(204);
  expect(await post(receiver, old, { authorization: "Bearer secret" })).toBe(204);
  receiver.close();
  expect(await events).toEqual([status("WORKING"), snapshot("COMPLETED")]);
  expect(await post(receiver, status("WORKING"))).toBe(503);
});

test.each([
  ["no token", status("WORKING"), {}, 401],
  ["a wrong token", status("WORKING"), { "x-a2a-notification-token": "secre" }, 401],
  ["broken JSON", "{", withToken, 400],
  ["what is no event", { hello: 1 }, withToken, 400],
  ["a body past the limit", status("WORKING", "x".repeat(500)), withToken, 413],
])("%s is refused and yields nothing", async (_, body, headers, code) => {
  const receiver = createWebhookReceiver({ token: "secret", maxBytes: 500 });
  expect(await post(receiver, body, headers)).toBe(code);
  receiver.close();
  expect(await collect(receiver)).toEqual([]);
});

test("the sender is told to try again when the queue is full or the handler fails", async () => {
  const full = createWebhookReceiver({ token: "secret", maxQueued: 1 });
  expect([await post(full, status("WORKING")), await post(full, status("FAILED"))]).toEqual([204, 503]);
  const picky = createWebhookReceiver({
    token: (presented) => presented === "secret",
    onEvent: ({ task }) => task ?? Promise.reject(new Error("Disk full")),
  });
  expect([await post(picky, snapshot("WORKING")), await post(picky, status("FAILED"))]).toEqual([204, 500]);
});

test("a missing token is a mistake, not an open door", () => {
  expect(() => createWebhookReceiver({ token: undefined })).toThrow("needs a token");
});
