import { Type } from "@sinclair/typebox";
import { Count, Id, optional, Text } from "./fields.ts";

export const AuthenticationInfo = Type.Object({ scheme: Id, credentials: optional(Text) });

export const TaskPushNotificationConfig = Type.Object({
  tenant: optional(Text),
  id: optional(Text),
  taskId: optional(Text),
  url: Id,
  token: optional(Text),
  authentication: optional(AuthenticationInfo),
});

export const GetTaskPushNotificationConfigRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  id: Id,
});

export const DeleteTaskPushNotificationConfigRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  id: Id,
});

export const ListTaskPushNotificationConfigsRequest = Type.Object({
  tenant: optional(Text),
  taskId: Id,
  pageSize: optional(Count),
  pageToken: optional(Text),
});

export const ListTaskPushNotificationConfigsResponse = Type.Object({
  configs: Type.Array(TaskPushNotificationConfig, { whenOmitted: [] }),
  nextPageToken: optional(Text),
});
