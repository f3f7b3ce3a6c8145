import type { VersionSyntax } from "../wire/version.ts";

export const methods: VersionSyntax["methods"] = {
  SendMessage: "message/send",
  SendStreamingMessage: "message/stream",
  GetTask: "tasks/get",
  CancelTask: "tasks/cancel",
  SubscribeToTask: "tasks/resubscribe",
  CreateTaskPushNotificationConfig: "tasks/pushNotificationConfig/set",
  GetTaskPushNotificationConfig: "tasks/pushNotificationConfig/get",
  ListTaskPushNotificationConfigs: "tasks/pushNotificationConfig/list",
  DeleteTaskPushNotificationConfig: "tasks/pushNotificationConfig/delete",
  GetExtendedAgentCard: "agent/getAuthenticatedExtendedCard",
};

const webhooks = "/v1/tasks/{taskId}/pushNotificationConfigs";
const webhook = "/v1/tasks/{taskId}/pushNotificationConfigs/{id}";

export const routes: VersionSyntax["routes"] = [
  { operation: "SendMessage", method: "POST", path: "/v1/message:send" },
  { operation: "SendStreamingMessage", method: "POST", path: "/v1/message:stream" },
  { operation: "CancelTask", method: "POST", path: "/v1/tasks/{id}:cancel" },
  // The proto file says GET, which is all that Python serves, and the prose says POST.
  { operation: "SubscribeToTask", method: "GET", path: "/v1/tasks/{id}:subscribe" },
  { operation: "SubscribeToTask", method: "POST", path: "/v1/tasks/{id}:subscribe" },
  { operation: "GetTask", method: "GET", path: "/v1/tasks/{id}" },
  { operation: "ListTasks", method: "GET", path: "/v1/tasks" },
  { operation: "CreateTaskPushNotificationConfig", method: "POST", path: webhooks },
  { operation: "ListTaskPushNotificationConfigs", method: "GET", path: webhooks },
  { operation: "GetTaskPushNotificationConfig", method: "GET", path: webhook },
  { operation: "DeleteTaskPushNotificationConfig", method: "DELETE", path: webhook },
  { operation: "GetExtendedAgentCard", method: "GET", path: "/v1/card" },
];

export const extensionsHeader = "x-a2a-extensions";

/** 0.3 lets a caller set and get a task's webhook without naming it. */
export const defaultWebhookId = "default";

/**
 * 0.3 has two spellings. `json` is that of its JSON Schema, with a `kind` on each object, used on
 * JSON-RPC and by .NET on HTTP+JSON too. `proto` is the JSON form of its proto file.
 */
export type Spelling = "json" | "proto";
