import type {
  AgentCard,
  Operation,
  RequestOf,
  ResponseOf,
  StreamingOperation,
  StreamResponse,
} from "@a2a/protocol";
import { readStreamResponse, responseReaders, validateResponse } from "@a2a/protocol/wire";
import type { Authorize } from "./auth/credentials.ts";
import { checkedHeaders } from "./auth/headers.ts";
import { loadStreaming } from "./load-streaming.ts";
import { throwAsRemote } from "./remote-error.ts";
import { type RetryPolicy, withRetries } from "./retry.ts";
import { type Deadline, withDeadline } from "./timing.ts";
import type { Call, Endpoint, Interceptor, Invoke } from "./transport/contract.ts";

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

export interface Pipeline {
  endpoint: Endpoint;
  transport: Invoke;
  interceptors: readonly Interceptor[];
  /** Left out where the endpoint may not be given credentials, or the caller's headers. */
  authorize: Authorize | undefined;
  headers: Record<string, string>;
  extensions: readonly string[];
  retry: RetryPolicy;
  readCard(document: unknown): Promise<AgentCard>;
}

const SAFE_TO_REPEAT = /^(Get|List|Cancel|Delete)/;

const validEvent = (event: unknown): StreamResponse => validateResponse(readStreamResponse, event);

/** A call passes the interceptors, gains credentials, crosses the transport and is validated. */
export function createOperations(pipeline: Pipeline): Operations {
  const { endpoint, transport, authorize } = pipeline;

  const perform: Invoke = async (call) => {
    const result = await (authorize?.(call.signal, ({ headers, query }) =>
      transport({ ...call, headers: { ...headers, ...call.headers }, query: { ...query, ...call.query } }),
    ) ?? transport(call));
    if (call.streaming) {
      return (await loadStreaming()).mapEvents(result as AsyncIterable<unknown>, validEvent, throwAsRemote);
    }
    if (call.operation === "GetExtendedAgentCard") return pipeline.readCard(result);
    return validateResponse<unknown>(responseReaders[call.operation], result);
  };
  const invoke = pipeline.interceptors.reduceRight<Invoke>(
    (next, interceptor) => (call) => interceptor(call, next),
    perform,
  );

  const describe = (
    operation: Operation,
    request: object,
    streaming: boolean,
    options: CallOptions,
  ): Call => ({
    operation,
    request: endpoint.tenant ? { ...request, tenant: endpoint.tenant } : request,
    streaming,
    endpoint,
    headers: authorize ? { ...pipeline.headers, ...checkedHeaders(options.headers) } : {},
    query: {},
    extensions: options.extensions ?? pipeline.extensions,
    onExtensions: options.onExtensions,
    signal: options.signal,
  });

  return {
    call: (operation, request, options = {}, retry = SAFE_TO_REPEAT.test(operation)) =>
      withDeadline(options, (signal) => {
        const attempt = (): Promise<unknown> =>
          invoke(describe(operation, request, false, { ...options, signal }));
        return (retry ? withRetries(pipeline.retry, signal, attempt) : attempt()) as Promise<never>;
      }).catch(throwAsRemote),
    stream: async (operation, request, options = {}) =>
      invoke(describe(operation, request, true, options)).catch(throwAsRemote) as Promise<never>,
  };
}
