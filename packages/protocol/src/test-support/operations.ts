import * as schemas from "../schemas/index.ts";

/** Each operation with the schemas of its request and response. */
export const operations = [
  ["SendMessage", schemas.SendMessageRequest, schemas.SendMessageResponse],
  ["SendStreamingMessage", schemas.SendMessageRequest, schemas.StreamResponse],
  ["GetTask", schemas.GetTaskRequest, schemas.Task],
  ["ListTasks", schemas.ListTasksRequest, schemas.ListTasksResponse],
  ["CancelTask", schemas.CancelTaskRequest, schemas.Task],
  ["SubscribeToTask", schemas.SubscribeToTaskRequest, schemas.StreamResponse],
  [
    "CreateTaskPushNotificationConfig",
    schemas.TaskPushNotificationConfig,
    schemas.TaskPushNotificationConfig,
  ],
  [
    "GetTaskPushNotificationConfig",
    schemas.GetTaskPushNotificationConfigRequest,
    schemas.TaskPushNotificationConfig,
  ],
  [
    "ListTaskPushNotificationConfigs",
    schemas.ListTaskPushNotificationConfigsRequest,
    schemas.ListTaskPushNotificationConfigsResponse,
  ],
  ["DeleteTaskPushNotificationConfig", schemas.DeleteTaskPushNotificationConfigRequest, { properties: {} }],
  ["GetExtendedAgentCard", schemas.GetExtendedAgentCardRequest, schemas.AgentCard],
].map(([operation, request, response]) => ({ operation, request, response }));
