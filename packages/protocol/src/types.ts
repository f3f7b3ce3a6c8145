import type { Static } from "@sinclair/typebox";
import type * as schemas from "./schemas/index.ts";

/** Who wrote a message. */
export type Role = Static<typeof schemas.Role>;
/** One piece of content: exactly one of `text`, `raw` (base64), `url` and `data`. */
export type Part = Static<typeof schemas.Part>;
/** One thing said by the caller or the agent. */
export type Message = Static<typeof schemas.Message>;
/** An output of a task. */
export type Artifact = Static<typeof schemas.Artifact>;
/** Where a task stands. */
export type TaskState = Static<typeof schemas.TaskState>;
/** A state, with the agent's note and the time it was entered. */
export type TaskStatus = Static<typeof schemas.TaskStatus>;
/** A unit of work, with its status, outputs and conversation. */
export type Task = Static<typeof schemas.Task>;
/** A task's status changed. */
export type TaskStatusUpdateEvent = Static<typeof schemas.TaskStatusUpdateEvent>;
/** A task gained an artifact, or a chunk of one. */
export type TaskArtifactUpdateEvent = Static<typeof schemas.TaskArtifactUpdateEvent>;
/** One event of a stream or webhook. Exactly one field is set. */
export type StreamResponse = Static<typeof schemas.StreamResponse>;
/** The `Authorization` header that a webhook expects. */
export type AuthenticationInfo = Static<typeof schemas.AuthenticationInfo>;
/** A webhook that is told a task's events. */
export type TaskPushNotificationConfig = Static<typeof schemas.TaskPushNotificationConfig>;
/** Parameters of GetTaskPushNotificationConfig. */
export type GetTaskPushNotificationConfigRequest = Static<
  typeof schemas.GetTaskPushNotificationConfigRequest
>;
/** Parameters of DeleteTaskPushNotificationConfig. */
export type DeleteTaskPushNotificationConfigRequest = Static<
  typeof schemas.DeleteTaskPushNotificationConfigRequest
>;
/** Parameters of ListTaskPushNotificationConfigs. */
export type ListTaskPushNotificationConfigsRequest = Static<
  typeof schemas.ListTaskPushNotificationConfigsRequest
>;
/** One page of a task's webhooks. */
export type ListTaskPushNotificationConfigsResponse = Static<
  typeof schemas.ListTaskPushNotificationConfigsResponse
>;
/** How the caller wants a message answered. */
export type SendMessageConfiguration = Static<typeof schemas.SendMessageConfiguration>;
/** Parameters of SendMessage and SendStreamingMessage. */
export type SendMessageRequest = Static<typeof schemas.SendMessageRequest>;
/** The answer to a message. Exactly one field is set. */
export type SendMessageResponse = Static<typeof schemas.SendMessageResponse>;
/** Parameters of GetTask. */
export type GetTaskRequest = Static<typeof schemas.GetTaskRequest>;
/** Filters and paging of ListTasks. */
export type ListTasksRequest = Static<typeof schemas.ListTasksRequest>;
/** One page of tasks, latest status first. `nextPageToken` is empty on the last. */
export type ListTasksResponse = Static<typeof schemas.ListTasksResponse>;
/** Parameters of CancelTask. */
export type CancelTaskRequest = Static<typeof schemas.CancelTaskRequest>;
/** Parameters of SubscribeToTask. */
export type SubscribeToTaskRequest = Static<typeof schemas.SubscribeToTaskRequest>;
/** Parameters of GetExtendedAgentCard. */
export type GetExtendedAgentCardRequest = Static<typeof schemas.GetExtendedAgentCardRequest>;
/** The OAuth 2.0 flows of a security scheme. */
export type OAuthFlows = Static<typeof schemas.OAuthFlows>;
/** One way to authenticate. Exactly one field is set. */
export type SecurityScheme = Static<typeof schemas.SecurityScheme>;
/** Schemes, with their scopes, that together admit a caller. */
export type SecurityRequirement = Static<typeof schemas.SecurityRequirement>;
/** A URL where the agent speaks one binding and version. */
export type AgentInterface = Static<typeof schemas.AgentInterface>;
/** Who runs the agent. */
export type AgentProvider = Static<typeof schemas.AgentProvider>;
/** A protocol extension that the agent supports. */
export type AgentExtension = Static<typeof schemas.AgentExtension>;
/** The optional parts of the protocol that the agent supports. */
export type AgentCapabilities = Static<typeof schemas.AgentCapabilities>;
/** Something that the agent can do. */
export type AgentSkill = Static<typeof schemas.AgentSkill>;
/** A JSON Web Signature over a card. */
export type AgentCardSignature = Static<typeof schemas.AgentCardSignature>;
/** The document by which an agent is found and called. */
export type AgentCard = Static<typeof schemas.AgentCard>;
