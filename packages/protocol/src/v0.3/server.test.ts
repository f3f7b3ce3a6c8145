import { describe, expect, test } from "vitest";
import { overTheWire } from "../test-support/arbitraries.ts";
import { requestReaders, validateInput } from "../wire/index.ts";
import { serverV03 } from "./index.ts";

const read = (codec, operation, params) =>
  validateInput(requestReaders[operation], codec.decodeRequest(operation, params));
const send = (params) => read(serverV03.jsonRpc, "SendMessage", params);
const restSend = (params) => read(serverV03.rest(params), "SendMessage", params);
const write = (codec, operation, response) => overTheWire(codec.encodeResponse(operation, response));

const message = { kind: "message", messageId: "m", role: "user", parts: [{ kind: "text", text: "hi" }] };
const protoMessage = { messageId: "m", role: "ROLE_USER", content: [{ text: "hi" }] };
const clean = { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] };
const task = { id: "t", contextId: "c", status: { state: "TASK_STATE_CANCELED" } };
const url = "https://hooks.example/a";

describe("requests", () => {
  test.each([
    ["nulls for absent fields", { ...message, taskId: null, metadata: null, referenceTaskIds: null }],
    ["an empty contextId", { ...message, contextId: "" }],
    ["no kind", { messageId: "m", role: "user", parts: [{ text: "hi", file: null }] }],
    ["`type` for `kind`", { ...message, parts: [{ type: "text", text: "hi" }] }],
    ["the proto spelling", protoMessage],
    ["snake_case and an integer role", { message_id: "m", role: 1, content: [{ text: "hi" }] }],
  ])("a message with %s reads as its clean form", (_form, given) => {
    expect(send({ message: given })).toEqual({ message: clean });
    expect(restSend({ message: given })).toEqual({ message: clean });
  });

  test("a message from early .NET without an id gets a new one, and any other is refused", () => {
    const ids = [undefined, null, ""].map(
      (messageId) => send({ message: { ...message, kind: undefined, messageId } }).message.messageId,
    );
    expect(new Set(ids).size).toBe(3);
    expect(() => send({ message: { ...message, messageId: undefined } })).toThrow("messageId is required");
  });

  test("files and data are read in both spellings", () => {
    const parts = [
      { kind: "file", file: { kind: "bytes", bytes: "+/8=", uri: null, name: "a.bin", mimeType: "a/b" } },
      { kind: "file", file: { uri: url } },
      { kind: "data", data: { data: 1 } },
      { kind: "data", data: { value: [1] }, metadata: { data_part_compat: true, own: 1 } },
    ];
    const content = [
      { file: { fileWithBytes: "-_8", name: "a.bin", mime_type: "a/b" } },
      { file: { file_with_uri: url } },
      { data: { data: { data: 1 } } },
      { data: { data: { value: [1] } }, metadata: { data_part_compat: true, own: 1 } },
    ];
    const expected = [
      { raw: "+/8=", filename: "a.bin", mediaType: "a/b" },
      { url },
      { data: { data: 1 } },
      { data: [1], metadata: { own: 1 } },
    ];
    expect(send({ message: { ...message, parts } }).message.parts).toEqual(expected);
    expect(restSend({ message: { ...protoMessage, content } }).message.parts).toEqual(expected);
  });

  test.each([
    [{ message: { ...message, parts: [{ kind: "video", text: "hi" }] } }, "message.parts[0]"],
    [
      { message: { ...message, parts: [{ kind: "file", file: { bytes: "AA==", uri: url } }] } },
      "message.parts[0]",
    ],
    [{ message: { ...message, role: "robot" } }, "message.role"],
    [{ message: { ...message, parts: "hi" } }, "message.parts"],
    [{ message, configuration: { blocking: "no" } }, "configuration.blocking"],
  ])("bad input %# is refused by its field", (params, field) => {
    expect(() => send(params)).toThrow(`Invalid parameters: ${field} must`);
  });

  test("`blocking` is the inverse of `returnImmediately`, and ProtoJSON omits it when false", () => {
    const immediate = ({ configuration }) => configuration?.returnImmediately ?? false;
    const configurations = [undefined, {}, { blocking: true }, { blocking: false }];
    expect(configurations.map((configuration) => immediate(send({ message, configuration })))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(
      configurations.map((configuration) => immediate(restSend({ message: protoMessage, configuration }))),
    ).toEqual([false, true, false, true]);
  });

  const hook = { url, authentication: { schemes: ["Bearer"], credentials: "s" } };
  const name = "tasks/t/pushNotificationConfigs/h";
  test.each([
    ["as in JSON-RPC", { taskId: "t", pushNotificationConfig: { ...hook, id: "h" } }],
    ["by its resource name", { name, pushNotificationConfig: hook }],
    [
      "wrapped in `config`",
      { parent: "tasks/t", config_id: "h", config: { name, push_notification_config: hook } },
    ],
    ["bare", { taskId: "t", id: "h", ...hook }],
  ])("a webhook is read %s", (_form, params) => {
    expect(read(serverV03.rest(params), "CreateTaskPushNotificationConfig", params)).toEqual({
      taskId: "t",
      id: "h",
      url,
      authentication: { scheme: "Bearer", credentials: "s" },
    });
  });

  test("a webhook that is not named is the default one", () => {
    expect(read(serverV03.jsonRpc, "GetTaskPushNotificationConfig", { id: "t" })).toEqual({
      taskId: "t",
      id: serverV03.defaultWebhookId,
    });
  });
});

describe("responses", () => {
  test("each spelling has its own wrapper and names", () => {
    const answer = { task: { ...task, history: [clean] } };
    expect(write(serverV03.rest({ message }), "SendMessage", answer)).toEqual({
      ...task,
      kind: "task",
      status: { state: "canceled" },
      history: [message],
    });
    expect(write(serverV03.rest({ message: protoMessage }), "SendMessage", answer)).toEqual({
      task: { ...task, status: { state: "TASK_STATE_CANCELLED" }, history: [protoMessage] },
    });
  });

  test.each([
    ["WORKING", "working", false],
    ["UNSPECIFIED", "unknown", false],
    ["INPUT_REQUIRED", "input-required", true],
    ["AUTH_REQUIRED", "auth-required", true],
    ["COMPLETED", "completed", true],
  ])("%s is %s, with final %s", (name, state, final) => {
    const statusUpdate = { taskId: "t", contextId: "c", status: { state: `TASK_STATE_${name}` } };
    expect(write(serverV03.jsonRpc, "SubscribeToTask", { statusUpdate })).toEqual({
      ...statusUpdate,
      kind: "status-update",
      status: { state },
      final,
    });
  });

  test("data that is no object is boxed and flagged", () => {
    const { parts } = write(serverV03.jsonRpc, "SendMessage", {
      message: { ...clean, parts: [{ data: 0 }] },
    });
    expect(parts).toEqual([{ kind: "data", data: { value: 0 }, metadata: { data_part_compat: true } }]);
  });

  test("a webhook gets the whole task for a status and nothing for a chunk", () => {
    const body = { ...task, kind: "task", status: { state: "canceled" } };
    expect(serverV03.encodeNotification({ statusUpdate: {} }, () => task)).toEqual({
      contentType: "application/json",
      body,
    });
    expect(serverV03.encodeNotification({ artifactUpdate: {} }, () => task)).toBeUndefined();
  });
});
