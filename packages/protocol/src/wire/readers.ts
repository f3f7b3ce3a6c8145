import type { Operation, RequestOf, ResponseOf } from "../operations.ts";
import * as generated from "../validation/generated/readers.ts";
import type { Reader } from "../validation/reader.ts";

// Two tables, so that a client's bundle leaves out the validators of requests.

/** The validator of each operation's parameters. */
export const requestReaders: { [O in Operation]: Reader<RequestOf<O>> } = {
  SendMessage: generated.readSendMessageRequest,
  SendStreamingMessage: generated.readSendMessageRequest,
  GetTask: generated.readGetTaskRequest,
  ListTasks: generated.readListTasksRequest,
  CancelTask: generated.readCancelTaskRequest,
  SubscribeToTask: generated.readSubscribeToTaskRequest,
  CreateTaskPushNotificationConfig: generated.readTaskPushNotificationConfig,
  GetTaskPushNotificationConfig: generated.readGetTaskPushNotificationConfigRequest,
  ListTaskPushNotificationConfigs: generated.readListTaskPushNotificationConfigsRequest,
  DeleteTaskPushNotificationConfig: generated.readDeleteTaskPushNotificationConfigRequest,
  GetExtendedAgentCard: generated.readGetExtendedAgentCardRequest,
};

/** The validator of each operation's result, or of one event of its stream. */
export const responseReaders: { [O in Operation]: Reader<ResponseOf<O>> } = {
  SendMessage: generated.readSendMessageResponse,
  SendStreamingMessage: generated.readStreamResponse,
  GetTask: generated.readTask,
  ListTasks: generated.readListTasksResponse,
  CancelTask: generated.readTask,
  SubscribeToTask: generated.readStreamResponse,
  CreateTaskPushNotificationConfig: generated.readTaskPushNotificationConfig,
  GetTaskPushNotificationConfig: generated.readTaskPushNotificationConfig,
  ListTaskPushNotificationConfigs: generated.readListTaskPushNotificationConfigsResponse,
  DeleteTaskPushNotificationConfig: () => ({}),
  GetExtendedAgentCard: generated.readAgentCard,
};
