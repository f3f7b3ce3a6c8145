import { apiKey } from "@a2a/core";
import { grpcTransport } from "@a2a/grpc/client";
import { expect, test } from "vitest";
import { collect } from "../client/test-support/listen.ts";
import { say } from "../interop/test-support/agent.ts";
import { hookUrl, mutedPush } from "../security/test-support/served.ts";
import { served } from "./test-support/served.ts";

const extension = "https://extensions.test/units";
const parts = [
  { text: "héllo 🌱", mediaType: "text/markdown", metadata: { none: null, zero: 0, list: [] } },
  { raw: "+/8AAQ==", filename: "a.bin" },
  { url: "https://files.test/a" },
  { data: null },
  { data: [1.5, { deep: {} }] },
];

/** Everything that a caller sees of all eleven operations, with ids and times numbered. */
async function transcript(binding) {
  const { server, discover, errors } = await served(
    { auth: [apiKey({ keys: { ann: "key" } })], push: mutedPush },
    {
      capabilities: { extensions: [{ uri: extension }] },
      extendedCard: (card) => card,
    },
  );
  const { operations } = await discover({
    binding,
    transports: [grpcTransport()],
    auth: { apiKey: "key" },
    allowedOrigins: [server.address],
  });
  const seen = [];
  const note = async (result) => {
    seen.push(await result.catch(({ kind, code, message, data }) => ({ kind, code, message, data })));
    return seen.at(-1);
  };
  const call = (...what) => note(operations.call(...what));
  const stream = (...what) => note(operations.stream(...what).then(collect));

  const onExtensions = (uris) => seen.push({ uris });
  await call("SendMessage", say("", { parts }), { extensions: [extension, "urn:other"], onExtensions });
  await call("SendMessage", { ...say("tenant"), tenant: "acme" });
  await stream("SendStreamingMessage", say("hi"));
  await stream("SendStreamingMessage", say("task"));
  const { id } = (await call("SendMessage", say("ask", { contextId: "talk" }))).task;
  const hook = { taskId: id, id: "hook" };
  const authentication = { scheme: "Bearer", credentials: "secret" };
  await call("CreateTaskPushNotificationConfig", { ...hook, url: hookUrl, token: "token", authentication });
  await call("GetTaskPushNotificationConfig", hook);
  await call("ListTaskPushNotificationConfigs", { taskId: id });
  await call("DeleteTaskPushNotificationConfig", hook);
  await call("GetTask", { id, historyLength: 0 });
  await call("ListTasks", { contextId: "talk", statusTimestampAfter: "2020-01-01T00:00:00Z" });
  await call("ListTasks", { status: "TASK_STATE_FAILED" });
  const subscription = await operations.stream("SubscribeToTask", { id });
  await call("CancelTask", { id });
  await note(collect(subscription));
  await note(operations.call("GetExtendedAgentCard", {}).then(({ name, skills }) => ({ name, skills })));

  await call("GetTask", { id: "missing" });
  await call("GetTaskPushNotificationConfig", hook);
  await call("ListTasks", { pageSize: 101 });
  await call("ListTasks", { status: "DONE" });
  await call("ListTasks", { pageToken: "made up" });
  await call("SendMessage", say("more", { taskId: id }));
  await stream("SubscribeToTask", { id });
  expect(errors).toEqual([]);

  const ids = [];
  const numbered = (uuid) => `id${ids.includes(uuid) ? ids.indexOf(uuid) : ids.push(uuid) - 1}`;
  const text = JSON.stringify(seen, (_, value) => (value === false ? undefined : value));
  return JSON.parse(
    text.replace(/\w{8}(-\w{4}){3}-\w{12}/g, numbered).replace(/\d{4}-[\d-]+T[\d:.]+Z/g, "time"),
  );
}

test("the three bindings give equal results and equal errors", async () => {
  const overGrpc = await transcript("GRPC");
  expect(overGrpc.slice(0, 3)).toMatchObject([
    { uris: [extension] },
    { message: { parts } },
    { message: { parts: [{ text: "Tenant acme" }] } },
  ]);
  expect(overGrpc.filter(({ kind }) => kind)).toHaveLength(7);
  expect(overGrpc).toEqual(await transcript("JSONRPC"));
  expect(overGrpc).toEqual(await transcript("HTTP+JSON"));
});
