import type { Call } from "@a2a/client";
import { A2AError } from "@a2a/protocol";
import { Code, ConnectError } from "@connectrpc/connect";
import { fromStatus } from "../wire/status.ts";

/** Tells what the agent refused, what it sent wrong, and what broke on the way, which is worth retrying. */
export function failureOf(cause: unknown, { operation, endpoint, signal }: Call, limit: number): unknown {
  if (signal?.aborted) return signal.reason;
  if (cause instanceof A2AError) return cause;
  const error = ConnectError.from(cause);
  const { code, rawMessage, metadata } = error;
  // A proxy refuses with an HTTP status, of which Connect makes a code.
  if (metadata.has("grpc-status") || /^HTTP \d/.test(rawMessage)) return fromStatus(error, operation);
  if (code === Code.ResourceExhausted && rawMessage.includes("readMaxBytes")) {
    return new A2AError("InvalidAgentResponse", `The response is larger than the limit of ${limit} bytes`);
  }
  if (/^(parse binary|unsupported|cannot encode)/.test(rawMessage)) {
    return new A2AError("InvalidAgentResponse", `The response could not be read: ${rawMessage}`, { cause });
  }
  return new A2AError("Unavailable", `The connection to ${endpoint.url} failed: ${rawMessage}`, { cause });
}
