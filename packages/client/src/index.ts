export type {
  A2AErrorOptions,
  AgentCapabilities,
  AgentCard,
  AgentExtension,
  AgentInterface,
  AgentProvider,
  AgentSkill,
  Artifact,
  Content,
  ErrorKind,
  FileContent,
  ListTasksResponse,
  Message,
  Operation,
  Part,
  PartOptions,
  ProtocolVersion,
  RequestOf,
  ResponseOf,
  Role,
  SecurityScheme,
  SendMessageRequest,
  StreamResponse,
  Task,
  TaskArtifactUpdateEvent,
  TaskPushNotificationConfig,
  TaskState,
  TaskStatus,
  TaskStatusUpdateEvent,
} from "@a2a/protocol";
export {
  A2AError,
  dataOf,
  dataPart,
  filePart,
  filesOf,
  isInterrupted,
  isSettled,
  isTerminal,
  TaskReducer,
  textOf,
  textPart,
} from "@a2a/protocol";
export type { Auth, Token, TokenRequest, TokenSource } from "./auth/credentials.ts";
export type { CallOptions, Operations } from "./calls.ts";
export type { AgentClient, Discovery, TaskFilter } from "./client.ts";
export { connect, discover, type Target } from "./connect.ts";
export type { Conversation, ConversationState } from "./conversation.ts";
export type { Fetch } from "./http/exchange.ts";
export type { ConnectOptions } from "./options.ts";
export type { Reply } from "./reply.ts";
export type { MessageInput, SendOptions } from "./request.ts";
export type { RetryPolicy } from "./retry.ts";
export type { Run } from "./streams/run.ts";
export type { Call, Endpoint, Interceptor, Invoke, Limits, Transport } from "./transport/contract.ts";
export { createWebhookReceiver, type WebhookReceiver, type WebhookReceiverOptions } from "./webhook.ts";
