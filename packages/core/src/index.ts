export {
  A2AError,
  type A2AErrorOptions,
  type AgentCard,
  type AgentExtension,
  type AgentSkill,
  type Artifact,
  type Content,
  dataOf,
  dataPart,
  type ErrorKind,
  type FileContent,
  filePart,
  filesOf,
  isInterrupted,
  isTerminal,
  type Message,
  type Operation,
  type Part,
  type ProtocolVersion,
  type StreamResponse,
  type Task,
  type TaskState,
  type TaskStatus,
  textOf,
  textPart,
} from "@a2a/protocol";
export { type Agent, type CardRequest, defineAgent } from "./agent/define-agent.ts";
export type { InputOf, InputSchema } from "./agent/input.ts";
export type { DelegateOptions, RemoteAgent } from "./agent/remote.ts";
export type { ArtifactOptions, TaskActions, TaskHandle, TurnTask } from "./agent/task.ts";
export type { Locals, Turn, User } from "./agent/turn.ts";
export * from "./auth/index.ts";
export type { ErrorContext, ErrorHandler } from "./failures.ts";
export { createHandler, type Handler } from "./handler.ts";
export type { CorsOptions } from "./http/cors.ts";
export type { Limits } from "./limits.ts";
export type { HandlerOptions } from "./options.ts";
export type { PushOptions } from "./push/options.ts";
export type { Call, CallResult, Middleware } from "./service/call.ts";
export type { TaskStore } from "./store/contract.ts";
export { memoryStore } from "./store/memory/memory-store.ts";
export type { MemoryStoreOptions } from "./store/memory/retention.ts";
