import type { BindingHost, Caller, EventBatches, Locals } from "@a2a/core/binding";
import { A2AError, type Operation } from "@a2a/protocol";
import { isStreaming, resolveVersion } from "@a2a/protocol/wire";
import type { DescMessage, Message } from "@bufbuild/protobuf";
import { createContextKey, type HandlerContext } from "@connectrpc/connect";
import { toMessage } from "../wire/codec.ts";
import { BINDING, EXTENSIONS_KEY, VERSION, VERSION_KEY } from "../wire/methods.ts";
import { toStatus } from "../wire/status.ts";
import { readRequest } from "./read-request.ts";

/** What the agent finds in `locals`. */
export const localsKey = createContextKey<Locals>({});

/** The service's name tells the version, so a call need not. */
function checkVersion(named: string | null): void {
  if (!named || resolveVersion(named) === VERSION) return;
  const problem = `A2A version ${JSON.stringify(named.slice(0, 20))} is not supported`;
  throw new A2AError("VersionNotSupported", `${problem}. Over gRPC, this agent speaks ${VERSION}.`);
}

async function identify(host: BindingHost, context: HandlerContext): Promise<Caller> {
  const { requestHeader: headers } = context;
  const locals = context.values.get(localsKey);
  return {
    user: await host.authenticate({ headers, query: "", locals }),
    binding: BINDING,
    version: VERSION,
    extensions: host.activeExtensions(headers.get(EXTENSIONS_KEY)),
    headers,
    locals,
    connection: context,
    agentUrl: () => host.publicUrl ?? `grpc://${new URL(context.url).host}`,
  };
}

/** Connect asks for the next event only when the last is written, so a slow reader holds back only itself. */
async function* stream(
  events: EventBatches,
  schema: DescMessage,
  signal: AbortSignal,
): AsyncGenerator<Message> {
  const close = (): void => events.close();
  signal.addEventListener("abort", close);
  try {
    while (!signal.aborted) {
      const batch = await events.next();
      if (!batch) break;
      for (const { json } of batch) yield toMessage(schema, json);
    }
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
  // A stream that its deadline cut short must not look complete.
  signal.throwIfAborted();
}

/** Takes one gRPC call to the handler, and gives the messages of its answer. */
export async function* answer(
  host: BindingHost,
  requests: AsyncIterable<Message>,
  context: HandlerContext,
): AsyncGenerator<Message> {
  const { method, signal } = context;
  const operation = method.name as Operation;
  try {
    const caller = await identify(host, context);
    checkVersion(caller.headers.get(VERSION_KEY));
    const result = await host.call(operation, await readRequest(method.input, requests, host.limits), caller);
    if (caller.extensions.length > 0)
      context.responseHeader.set(EXTENSIONS_KEY, caller.extensions.join(", "));
    if (isStreaming(operation)) yield* stream(result as EventBatches, method.output, signal);
    else {
      // A blocking send that its deadline cut short must not look answered.
      if (operation === "SendMessage") signal.throwIfAborted();
      yield toMessage(method.output, JSON.stringify(result));
    }
  } catch (error) {
    // Connect throws a failed write back in here, and a caller that left is no fault.
    const shown = signal.aborted ? new A2AError("Timeout") : host.publicError(error, { operation });
    const challenge = host.challengeFor(shown);
    throw toStatus(shown, challenge ? { "www-authenticate": challenge } : undefined);
  }
}
