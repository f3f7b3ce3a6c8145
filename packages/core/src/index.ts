export type {
  A2AErrorOptions,
  Activity,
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
  textOf,
  textPart,
} from "@a2a/protocol";
export type { ContextOptions, TurnContext } from "./agent/context.ts";
export { type Agent, type CardRequest, defineAgent } from "./agent/define-agent.ts";
export type { InputOf, InputSchema } from "./agent/input.ts";
export type { DelegateOptions, RemoteAgent } from "./agent/remote.ts";
export type { Stored } from "./agent/stored.ts";
export type {
  ArtifactOptions,
  ArtifactWriter,
  AskOptions,
  DetachOptions,
  FileOptions,
  FileSource,
  TaskActions,
  TaskHandle,
  TurnTask,
} from "./agent/task.ts";
export type { Locals, Turn, User } from "./agent/turn.ts";
export * from "./auth/index.ts";
export type { Call, CallResult, Middleware } from "./call/call.ts";
export { structuredInput } from "./card/structured-input.ts";
export type { Job, Runner } from "./engine/turn/runner.ts";
export type { ErrorContext, ErrorHandler } from "./failures.ts";
export { createHandler } from "./handler.ts";
export type { Handler } from "./handler-type.ts";
export type { CorsOptions } from "./http/cors.ts";
export type { Limits } from "./limits.ts";
export type { Erased, EraseOptions } from "./operating/erase.ts";
export type { Health } from "./operating/health.ts";
export type { OwnedTask } from "./operating/task-pages.ts";
export type { TaskFilter } from "./operating/tasks.ts";
export type { HandlerOptions } from "./options.ts";
export type { PushOptions } from "./push/options.ts";
export type { RetentionOptions, TaskStore } from "./store/contract.ts";
export type { FileStore, StoredFile } from "./store/files.ts";
export { memoryStore } from "./store/memory/memory-store.ts";
