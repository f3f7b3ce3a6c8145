import type { Operation, RequestOf } from "../operations.ts";
import type { SendMessageRequest, TaskPushNotificationConfig } from "../types.ts";
import type { ClientCodec, ClientVersion } from "../wire/version.ts";
import { decodeCard } from "./decode-card.ts";
import { decodeEvent, decodeTask } from "./decode-task.ts";
import { encodeMessage } from "./encode-message.ts";
import { type Fields, ifList, ifObject } from "./fields.ts";
import { extensionsHeader, methods, routes, type Spelling } from "./syntax.ts";
import { decodeTaskWebhook, encodeTaskWebhook, encodeWebhook } from "./webhooks.ts";

function encodeSend(request: Partial<SendMessageRequest>, spelling: Spelling): Fields {
  const { returnImmediately, taskPushNotificationConfig: webhook, ...rest } = request.configuration ?? {};
  return {
    message: request.message && encodeMessage(request.message, spelling),
    configuration: {
      ...rest,
      // 0.2 requires the list.
      acceptedOutputModes: rest.acceptedOutputModes ?? [],
      blocking: !returnImmediately,
      [spelling === "json" ? "pushNotificationConfig" : "pushNotification"]:
        webhook && encodeWebhook(webhook),
    },
    metadata: request.metadata,
  };
}

/** The Python and JavaScript servers want the whole proto request, though its file asks for `config` alone. */
function encodeCreateWebhook(webhook: Partial<TaskPushNotificationConfig>, spelling: Spelling): Fields {
  const config = encodeTaskWebhook(webhook, spelling);
  if (spelling === "json") return config;
  return { parent: webhook.taskId && `tasks/${webhook.taskId}`, configId: webhook.id, config };
}

function encodeRequest(operation: Operation, request: Fields, spelling: Spelling): Fields {
  const { tenant: _tenant, taskId, ...params } = request;
  switch (operation) {
    case "SendMessage":
    case "SendStreamingMessage":
      return encodeSend(request, spelling);
    case "CreateTaskPushNotificationConfig":
      return encodeCreateWebhook(request, spelling);
    case "GetTaskPushNotificationConfig":
    case "DeleteTaskPushNotificationConfig":
      return taskId ? { id: taskId, pushNotificationConfigId: params.id } : {};
    case "ListTaskPushNotificationConfigs":
      return taskId ? { id: taskId } : params;
    default:
      return params;
  }
}

/** The specification answers with a bare list, and the proto file with a page. */
function decodePage(result: unknown, name: string, decodeItem: (item: unknown) => unknown): unknown {
  const page = Array.isArray(result) ? { [name]: result } : result;
  return ifObject(page, (fields) => ({ ...fields, [name]: ifList(fields[name], decodeItem) }));
}

function decodeResponse(operation: Operation, result: unknown, spelling: Spelling): unknown {
  switch (operation) {
    case "GetTask":
    case "CancelTask":
      return decodeTask(result, spelling);
    case "ListTasks":
      return decodePage(result, "tasks", (task) => decodeTask(task, spelling));
    case "CreateTaskPushNotificationConfig":
    case "GetTaskPushNotificationConfig":
      return ifObject(result, decodeTaskWebhook);
    case "ListTaskPushNotificationConfigs":
      return decodePage(result, "configs", (config) => ifObject(config, decodeTaskWebhook));
    case "DeleteTaskPushNotificationConfig":
      return {};
    case "GetExtendedAgentCard":
      return ifObject(result, decodeCard);
    default:
      return decodeEvent(result, spelling);
  }
}

const codec = (spelling: Spelling): ClientCodec => ({
  encodeRequest: <O extends Operation>(operation: O, request: Partial<RequestOf<O>>) =>
    encodeRequest(operation, request, spelling),
  decodeResponse: (operation, result) => decodeResponse(operation, result, spelling),
});

/** A2A 0.3 and 0.2, for a client. A webhook's body is read as an event of `SubscribeToTask`. */
export const clientV03: ClientVersion = {
  version: "0.3",
  methods,
  routes,
  extensionsHeader,
  jsonRpc: /* @__PURE__ */ codec("json"),
  // Before 0.3, only .NET served HTTP+JSON.
  rest: (declaredVersion) => codec(/^0\.[12]\b/.test(declaredVersion) ? "json" : "proto"),
};
