import { Type } from "@sinclair/typebox";
import { Count, Id, optional, Text } from "./fields.ts";

/** The schema of the specification's `AuthenticationInfo`. */
export const AuthenticationInfo = Type.Object({ scheme: Id, credentials: optional(Text) });

/** The schema of the specification's `TaskPushNotificationConfig`. */
export const TaskPushNotificationConfig = Type.Object({
  tenant: optional(Text),
  id: optional(Text),
  taskId: optional(Text),
  url: Id,
  token: optional(Text),
  authentication: optional(AuthenticationInfo),
});

/** The schema of the specification's `GetTaskPushNotificationConfigRequest`. */
export const GetTaskPushNotificationConfigRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  id: Id,
});

/** The schema of the specification's `DeleteTaskPushNotificationConfigRequest`. */
export const DeleteTaskPushNotificationConfigRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  id: Id,
});

/** The schema of the specification's `ListTaskPushNotificationConfigsRequest`. */
export const ListTaskPushNotificationConfigsRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  pageSize: optional(Count),
  pageToken: optional(Text),
});

/** The schema of the specification's `ListTaskPushNotificationConfigsResponse`. */
export const ListTaskPushNotificationConfigsResponse = Type.Object({
  configs: Type.Array(TaskPushNotificationConfig, { whenOmitted: [] }),
  nextPageToken: optional(Text),
});
