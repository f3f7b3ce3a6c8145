import { A2AError, type ErrorKind, type Operation } from "@a2a/protocol";
import { errorDetails, errorTable, findErrorKind, reasonOf } from "@a2a/protocol/wire";
import { toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { packDetail, RETRY_INFO, unpackDetail } from "./details.ts";

/** A status travels in trailers, and gRPC's C library drops a call whose trailers pass 8 KiB. */
const MESSAGE_BYTES = 1000;
const DETAILS_BYTES = 2000;
/** About what a detail's type URL takes. */
const DETAIL_OVERHEAD = 50;

/** `NOT_FOUND` is Connect's `NotFound`. */
function codeOf(kind: ErrorKind): Code {
  const name = errorTable[kind].rpcStatus
    .toLowerCase()
    .replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());
  return Code[name as keyof typeof Code];
}

function shortened(message: string): string {
  const { read } = new TextEncoder().encodeInto(message, new Uint8Array(MESSAGE_BYTES));
  return (read < message.length ? `${message.slice(0, read)}…` : message).toWellFormed();
}

/** An error as a gRPC status, with its ErrorInfo and, if they fit, its other details. */
export function toStatus(error: A2AError, metadata?: HeadersInit): ConnectError {
  const details = errorDetails(error).map(packDetail);
  const size = details.reduce(
    (sum, { desc, value }) => sum + DETAIL_OVERHEAD + toBinary(desc, value).length,
    0,
  );
  const sent = size <= DETAILS_BYTES ? details : errorDetails(new A2AError(error.kind)).map(packDetail);
  if (error.retryAfter !== undefined) {
    sent.push(packDetail({ "@type": RETRY_INFO, retryDelay: `${Math.ceil(error.retryAfter)}s` }));
  }
  return new ConnectError(shortened(error.message), codeOf(error.kind), metadata, sent);
}

/** What each code means when no ErrorInfo names the error. */
const usualMeanings: Partial<Record<Code, ErrorKind>> = {
  [Code.Canceled]: "Unavailable",
  [Code.InvalidArgument]: "InvalidParams",
  [Code.DeadlineExceeded]: "Timeout",
  [Code.NotFound]: "TaskNotFound",
  [Code.PermissionDenied]: "PermissionDenied",
  [Code.ResourceExhausted]: "RateLimited",
  [Code.FailedPrecondition]: "UnsupportedOperation",
  [Code.Unimplemented]: "UnsupportedOperation",
  [Code.Internal]: "InternalError",
  [Code.Unavailable]: "Unavailable",
  [Code.Unauthenticated]: "Unauthenticated",
};

/** The error that an agent's gRPC status stands for. */
export function fromStatus(status: ConnectError, operation: Operation): A2AError {
  const details = status.details.flatMap((detail) => ("type" in detail ? [unpackDetail(detail)] : []));
  const reasons = details.map(({ reason }) => reason);
  const refusedCancel = operation === "CancelTask" && status.code === Code.FailedPrecondition;
  const kind =
    findErrorKind((_, kind) => reasons.includes(reasonOf(kind))) ??
    (refusedCancel ? "TaskNotCancelable" : usualMeanings[status.code]);
  const delay = details.find((detail) => detail["@type"] === RETRY_INFO)?.retryDelay;
  const data = details.filter((detail) => detail["@type"] !== RETRY_INFO);
  return new A2AError(kind ?? "ServerError", status.rawMessage || undefined, {
    data: data.length > 0 ? data : undefined,
    retryAfter: typeof delay === "string" ? Math.max(0, Number.parseFloat(delay)) : undefined,
  });
}
