export type { ErrorKind } from "./error-table.ts";
export { A2AError, type A2AErrorOptions } from "./errors.ts";
export type { Operation, RequestOf, ResponseOf, StreamingOperation } from "./operations.ts";
export * from "./parts.ts";
export { TaskReducer } from "./reducer.ts";
export { isInterrupted, isSettled, isTerminal } from "./states.ts";
export type * from "./types.ts";
export type { ProtocolVersion } from "./wire/version.ts";
