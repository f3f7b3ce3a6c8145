import type { Operation, RequestOf, ResponseOf, StreamingOperation, StreamResponse } from "@a2a/protocol";
import type { Deadline } from "./timing.ts";

/** What any call can be given. */
export interface CallOptions extends Deadline {
  /** Added to the connection's headers, and like them kept from origins that are not trusted. */
  headers?: HeadersInit | undefined;
  /** The URIs of the extensions to ask for, in place of the connection's. */
  extensions?: readonly string[] | undefined;
  /** Is told which extensions the agent confirmed. */
  onExtensions?: ((uris: string[]) => void) | undefined;
}

/** The protocol's operations as they are, with no healing and no fallback. */
export interface Operations {
  /** `retry` says whether to repeat the call after a passing failure. Default: if that is safe. */
  call<O extends Exclude<Operation, StreamingOperation>>(
    operation: O,
    request: RequestOf<O>,
    options?: CallOptions,
    retry?: boolean,
  ): Promise<ResponseOf<O>>;
  /** Resolves once the agent has accepted the stream. */
  stream<O extends StreamingOperation>(
    operation: O,
    request: RequestOf<O>,
    options?: Omit<CallOptions, "timeoutMs">,
  ): Promise<AsyncIterable<StreamResponse>>;
}
