import { expect, test } from "vitest";
import { overTheWire } from "../test-support/arbitraries.ts";
import { responseReaders, validateResponse } from "../wire/index.ts";
import { clientV03 } from "./index.ts";

const proto = clientV03.rest("0.3.0");
const readEvent = (codec, result) =>
  validateResponse(responseReaders.SubscribeToTask, codec.decodeResponse("SubscribeToTask", result));

const ids = { taskId: "t", contextId: "" };
const status = { state: "input-required", message: null, timestamp: "2025-07-01T17:12:45.1892842+00:00" };
const cleanStatus = { state: "TASK_STATE_INPUT_REQUIRED", timestamp: "2025-07-01T17:12:45.189Z" };
const parts = [{ kind: "text", text: "hi" }];

test.each([
  ["task", { id: "t", status, artifacts: null }, { id: "t", contextId: "", status: cleanStatus }],
  ["statusUpdate", { ...ids, status, final: true }, { ...ids, status: cleanStatus }],
  [
    "artifactUpdate",
    { ...ids, artifact: { artifactId: "", parts } },
    { ...ids, artifact: { artifactId: "", parts: [{ text: "hi" }] } },
  ],
  ["message", { role: "agent", parts }, { messageId: "", role: "ROLE_AGENT", parts: [{ text: "hi" }] }],
])("a %s from early .NET, with no kind, is recognised on any binding", (name, given, expected) => {
  for (const codec of [clientV03.jsonRpc, clientV03.rest("0.2.6"), proto]) {
    expect(readEvent(codec, given)).toEqual({ [name]: expected });
  }
});

test.each(["TASK_STATE_CANCELLED", "TASK_STATE_CANCELED", "cancelled", 5])(
  "the state %s is canceled",
  (state) => {
    const { statusUpdate } = readEvent(proto, { status_update: { task_id: "t", status: { state } } });
    expect(statusUpdate.status.state).toBe("TASK_STATE_CANCELED");
  },
);

test("bytes that Python encoded twice are passed on as they came", () => {
  const twice = btoa(btoa("file"));
  const { message } = readEvent(proto, {
    message: { role: "ROLE_AGENT", content: [{ file: { fileWithBytes: twice } }] },
  });
  expect(message.parts).toEqual([{ raw: twice }]);
});

test("a result that is no event is an invalid response", () => {
  expect(() => readEvent(clientV03.jsonRpc, { kind: "surprise" })).toThrow(
    "Invalid response: result must have exactly one",
  );
});

test("a send always says whether it blocks, in the spelling of the agent's version", () => {
  const request = { tenant: "x", message: { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] } };
  const configuration = { acceptedOutputModes: [], blocking: true };
  expect(overTheWire(proto.encodeRequest("SendMessage", request))).toEqual({
    message: { messageId: "m", role: "ROLE_USER", content: [{ text: "hi" }] },
    configuration,
  });
  expect(overTheWire(clientV03.rest("0.2.6").encodeRequest("SendMessage", request))).toEqual({
    message: { kind: "message", messageId: "m", role: "user", parts },
    configuration,
  });
});

test("a webhook is created with the whole proto request", () => {
  const hook = { id: "h", url: "https://hooks.example/a" };
  expect(
    overTheWire(proto.encodeRequest("CreateTaskPushNotificationConfig", { taskId: "t", ...hook })),
  ).toEqual({
    parent: "tasks/t",
    configId: "h",
    config: { name: "tasks/t/pushNotificationConfigs/h", pushNotificationConfig: hook },
  });
});
