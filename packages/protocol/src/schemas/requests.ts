import { Type } from "@sinclair/typebox";
import { Count, exactlyOneOf, Flag, Id, optional, Struct, Text, TextList, Timestamp } from "./fields.ts";
import { Message } from "./message.ts";
import { TaskPushNotificationConfig } from "./push.ts";
import { Task, TaskState } from "./task.ts";

/** The schema of the specification's `SendMessageConfiguration`. */
export const SendMessageConfiguration = Type.Object({
  acceptedOutputModes: optional(TextList),
  taskPushNotificationConfig: optional(TaskPushNotificationConfig),
  historyLength: optional(Count),
  returnImmediately: optional(Flag),
});

/** The schema of the specification's `SendMessageRequest`. */
export const SendMessageRequest = Type.Object({
  tenant: optional(Text),
  message: Message,
  configuration: optional(SendMessageConfiguration),
  metadata: optional(Struct),
});

/** The schema of the specification's `SendMessageResponse`. */
export const SendMessageResponse = Type.Object(
  { task: optional(Task), message: optional(Message) },
  exactlyOneOf("task", "message"),
);

/** The schema of the specification's `GetTaskRequest`. */
export const GetTaskRequest = Type.Object({ tenant: optional(Text), id: Id, historyLength: optional(Count) });

/** The schema of the specification's `ListTasksRequest`. */
export const ListTasksRequest = Type.Object({
  tenant: optional(Text),
  contextId: optional(Text),
  status: optional(TaskState),
  pageSize: optional(Type.Integer({ minimum: 1, maximum: 100 })),
  pageToken: optional(Text),
  historyLength: optional(Count),
  statusTimestampAfter: optional(Timestamp),
  includeArtifacts: optional(Flag),
});

/** The schema of the specification's `ListTasksResponse`. */
export const ListTasksResponse = Type.Object({
  tasks: Type.Array(Task, { whenOmitted: [] }),
  nextPageToken: Type.String({ whenOmitted: "" }),
  pageSize: Type.Integer({ ...Count, whenOmitted: 0 }),
  totalSize: Type.Integer({ ...Count, whenOmitted: 0 }),
});

/** The schema of the specification's `CancelTaskRequest`. */
export const CancelTaskRequest = Type.Object({ tenant: optional(Text), id: Id, metadata: optional(Struct) });

/** The schema of the specification's `SubscribeToTaskRequest`. */
export const SubscribeToTaskRequest = Type.Object({ tenant: optional(Text), id: Id });

/** The schema of the specification's `GetExtendedAgentCardRequest`. */
export const GetExtendedAgentCardRequest = Type.Object({ tenant: optional(Text) });
