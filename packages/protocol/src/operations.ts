import type * as A2A from "./types.ts";

/** What an operation takes and gives. */
type Call<Request, Response> = { request: Request; response: Response };

/** The request and response of each operation. A streaming operation's response is one event. */
interface Operations {
  SendMessage: Call<A2A.SendMessageRequest, A2A.SendMessageResponse>;
  SendStreamingMessage: Call<A2A.SendMessageRequest, A2A.StreamResponse>;
  GetTask: Call<A2A.GetTaskRequest, A2A.Task>;
  ListTasks: Call<A2A.ListTasksRequest, A2A.ListTasksResponse>;
  CancelTask: Call<A2A.CancelTaskRequest, A2A.Task>;
  SubscribeToTask: Call<A2A.SubscribeToTaskRequest, A2A.StreamResponse>;
  CreateTaskPushNotificationConfig: Call<A2A.TaskPushNotificationConfig, A2A.TaskPushNotificationConfig>;
  GetTaskPushNotificationConfig: Call<
    A2A.GetTaskPushNotificationConfigRequest,
    A2A.TaskPushNotificationConfig
  >;
  ListTaskPushNotificationConfigs: Call<
    A2A.ListTaskPushNotificationConfigsRequest,
    A2A.ListTaskPushNotificationConfigsResponse
  >;
  DeleteTaskPushNotificationConfig: Call<A2A.DeleteTaskPushNotificationConfigRequest, object>;
  GetExtendedAgentCard: Call<A2A.GetExtendedAgentCardRequest, A2A.AgentCard>;
}

/** The name of one of the eleven operations. */
export type Operation = keyof Operations;
/** The operations that answer with a stream of events. */
export type StreamingOperation = "SendStreamingMessage" | "SubscribeToTask";
/** An operation's parameters. */
export type RequestOf<O extends Operation> = Operations[O]["request"];
/** An operation's result, or one event of its stream. */
export type ResponseOf<O extends Operation> = Operations[O]["response"];

/** Whether the operation answers with a stream of events. */
export function isStreaming(operation: Operation): operation is StreamingOperation {
  return operation === "SendStreamingMessage" || operation === "SubscribeToTask";
}
