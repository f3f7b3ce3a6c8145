import { expect, onTestFinished, test, vi } from "vitest";
import { createConformanceHandler } from "./profiles.ts";

function send(profile, messageId, configuration) {
  const handler = createConformanceHandler(profile);
  onTestFinished(() => handler.close());
  const message = { messageId, role: "ROLE_USER", parts: [{ text: "hi" }] };
  const init = { method: "POST", headers: { "content-type": "application/json" } };
  const body = JSON.stringify({ message, configuration });
  return {
    handler,
    reply: handler
      .fetch("http://localhost/message:send", { ...init, body })
      .then((response) => response.json()),
  };
}

test.each([
  ["tck-message-response-1", { message: { parts: [{ text: "Direct message response" }] } }],
  ["tck-input-required-1", { task: { status: { state: "TASK_STATE_INPUT_REQUIRED" } } }],
  ["tck-artifact-file-url-1", { task: { artifacts: [{ parts: [{ url: expect.any(String) }] }] } }],
  ["tck-artifact-file-1", { task: { artifacts: [{ parts: [{ raw: expect.any(String) }] }] } }],
  ["other", { task: { status: { state: "TASK_STATE_COMPLETED" } } }],
])("the message %s gets what the kit expects", async (messageId, expected) => {
  expect(await send("full", messageId).reply).toMatchObject(expected);
});

test.each([
  ["https://example.com/hook", false],
  ["http://127.0.0.1:9/hook", true],
])("a webhook at %s is accepted, and called: %s", async (url, called) => {
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response());
  onTestFinished(() => fetch.mockRestore());
  const { handler, reply } = send("full", "other", { taskPushNotificationConfig: { url } });
  expect(await reply).toHaveProperty("task");
  await handler.close();
  expect(fetch.mock.calls.length > 0).toBe(called);
});

test("an unknown profile is refused with the list", () => {
  expect(() => createConformanceHandler("all")).toThrow("full, minimal, extension, 0.3");
});
