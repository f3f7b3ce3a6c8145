import type { A2AError, Operation } from "@a2a/protocol";
import type { ServerCodec, ServerVersion } from "@a2a/protocol/wire";

/** A request, decoded to the 1.0 shape but not yet validated. */
export interface Decoded {
  operation: Operation;
  params: Record<string, unknown>;
  version: ServerVersion;
  codec: ServerCodec;
}

/** How one request is read and answered on one HTTP binding. */
export interface Binding {
  readonly name: "JSONRPC" | "HTTP+JSON";
  readonly contentType: string;
  /** `requested` is the version that the caller named, if any. */
  decode(requested: ServerVersion | undefined): Decoded;
  /** The text of a result or an event, given its JSON. */
  wrapResult(json: string): string;
  wrapError(error: A2AError): { status: number; json: string };
}
