/** How one kind of error appears on each binding. */
export interface ErrorSpec {
  /** The JSON-RPC code. */
  code: number;
  httpStatus: number;
  /** The name of the `google.rpc.Code`, used by HTTP+JSON and gRPC. */
  rpcStatus: string;
  message: string;
}

const spec = (code: number, httpStatus: number, rpcStatus: string, message: string): ErrorSpec => ({
  code,
  httpStatus,
  rpcStatus,
  message,
});

const INVALID = "INVALID_ARGUMENT";
const PRECONDITION = "FAILED_PRECONDITION";

/** Every kind of error. Where kinds share a code, the first is what a bare code means. */
export const errorTable = {
  ParseError: spec(-32700, 400, INVALID, "Invalid JSON"),
  InvalidRequest: spec(-32600, 400, INVALID, "Invalid request"),
  MethodNotFound: spec(-32601, 404, "UNIMPLEMENTED", "Method not found"),
  InvalidParams: spec(-32602, 400, INVALID, "Invalid parameters"),
  InternalError: spec(-32603, 500, "INTERNAL", "Internal error"),
  TaskNotFound: spec(-32001, 404, "NOT_FOUND", "Task not found"),
  TaskNotCancelable: spec(-32002, 400, PRECONDITION, "Task cannot be canceled"),
  PushNotificationNotSupported: spec(-32003, 400, PRECONDITION, "Push notifications are not supported"),
  UnsupportedOperation: spec(-32004, 400, PRECONDITION, "Operation not supported"),
  ContentTypeNotSupported: spec(-32005, 400, INVALID, "Content type not supported"),
  InvalidAgentResponse: spec(-32006, 500, "INTERNAL", "Invalid agent response"),
  ExtendedAgentCardNotConfigured: spec(-32007, 400, PRECONDITION, "No extended card is configured"),
  ExtensionSupportRequired: spec(-32008, 400, PRECONDITION, "A required extension is missing"),
  VersionNotSupported: spec(-32009, 400, PRECONDITION, "Version not supported"),
  // A2A leaves these to the transport, so their HTTP status is sent on JSON-RPC too.
  ServerError: spec(-32000, 500, "UNKNOWN", "Server error"),
  Unauthenticated: spec(-32000, 401, "UNAUTHENTICATED", "Authentication required"),
  PermissionDenied: spec(-32000, 403, "PERMISSION_DENIED", "Permission denied"),
  PayloadTooLarge: spec(-32600, 413, "RESOURCE_EXHAUSTED", "Payload too large"),
  RateLimited: spec(-32000, 429, "RESOURCE_EXHAUSTED", "Too many requests"),
  Unavailable: spec(-32000, 503, "UNAVAILABLE", "Service unavailable"),
  Timeout: spec(-32000, 504, "DEADLINE_EXCEEDED", "Timed out"),
} satisfies Record<string, ErrorSpec>;

/** The name of a kind of error, such as `"TaskNotFound"`. */
export type ErrorKind = keyof typeof errorTable;

/** The first kind that passes the test. */
export function findErrorKind(test: (spec: ErrorSpec, kind: ErrorKind) => boolean): ErrorKind | undefined {
  return (Object.keys(errorTable) as ErrorKind[]).find((kind) => test(errorTable[kind], kind));
}

/** The `reason` of a kind's `google.rpc.ErrorInfo`, such as `TASK_NOT_FOUND`. */
export function reasonOf(kind: ErrorKind): string {
  return kind.replace(/\B[A-Z]/g, "_$&").toUpperCase();
}
