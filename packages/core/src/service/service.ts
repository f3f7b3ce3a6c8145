import { A2AError, type Operation, type RequestOf, type StreamResponse } from "@a2a/protocol";
import { invalidParams, isStreaming, type Reader, requestReaders, validateInput } from "@a2a/protocol/wire";
import type { Agent } from "../agent/define-agent.ts";
import type { User } from "../agent/turn.ts";
import type { Authenticator } from "../auth/authenticator.ts";
import type { AuthRequest } from "../auth/scheme.ts";
import type { Call, Caller, CallResult, Middleware } from "../call/call.ts";
import { ownerOf } from "../call/owner.ts";
import type { Feed } from "../engine/live/feed.ts";
import { type ErrorHandler, guardedWaitUntil, publicError } from "../failures.ts";
import { type Limits, overLimit } from "../limits.ts";
import type { Quotas } from "../operating/quotas.ts";
import type { Scope } from "../store/contract.ts";
import { copyJson } from "../util/copy-json.ts";
import type { Lazy } from "../util/lazy.ts";
import { Lifetime } from "../util/lifetime.ts";
import { EventStream } from "./event-stream.ts";
import type { OperationTable } from "./operations.ts";

/** Watches calls. */
export interface CallObserver {
  call(operation: Operation, caller: Caller, work: () => Promise<CallResult>): Promise<CallResult>;
  failed(error: unknown): void;
}

export interface ServiceOptions {
  agent: Agent;
  agentId: string;
  operations: OperationTable;
  authenticator: Authenticator | undefined;
  middleware: readonly Middleware[];
  limits: Limits;
  quotas: Lazy<Quotas> | undefined;
  report: ErrorHandler;
  observer: CallObserver | undefined;
  /** Whether calls may name this tenant. */
  hasTenant(tenant: string): boolean;
}

type Perform = (call: Call, scope: Scope, arrivedAt: number) => Promise<unknown>;

/** Spelt out, because spreading is several times slower. */
function toCall(operation: Operation, request: unknown, caller: Caller, report: ErrorHandler): Call {
  const { user, binding, version, extensions, headers, locals, agentUrl, connection, deadline } = caller;
  const waitUntil = caller.waitUntil && guardedWaitUntil(caller.waitUntil, report);
  return {
    operation,
    request,
    user,
    binding,
    version,
    extensions,
    headers,
    locals,
    agentUrl,
    connection,
    waitUntil,
    deadline,
  } as Call;
}

/** The one way in for every binding: validates a call, runs it through the middleware, and performs it. */
export class Service {
  readonly #options: ServiceOptions;
  #openStreams = 0;

  constructor(options: ServiceOptions) {
    this.#options = options;
  }

  /**
   * Finds `Caller.user`. A binding asks before it reads the body, and is given no promise if the agent
   * is open to all. Rejects only with an A2AError that is safe to send.
   */
  authenticate(request: AuthRequest): Promise<User | undefined> | undefined {
    return this.#options.authenticator?.authenticate(request);
  }

  /** Whose tasks and files a call is about. Throws for a tenant that the agent does not have. */
  scopeOf(user: User | undefined, tenant = ""): Scope {
    const { agentId, limits, hasTenant } = this.#options;
    if (tenant && (tenant.length > limits.idLength || !hasTenant(tenant))) {
      throw invalidParams("tenant", "is not a tenant of this agent");
    }
    return { agent: agentId, tenant, owner: ownerOf(user) };
  }

  /** The `WWW-Authenticate` to send with an error. HTTP requires one with every 401. */
  challengeFor(error: A2AError): string | undefined {
    const challenge = this.#options.authenticator?.challengeFor(error);
    return challenge ?? (error.kind === "Unauthenticated" ? 'Bearer realm="a2a"' : undefined);
  }

  /** The declared extensions among those that a header asks for. */
  activeExtensions(header: string | null): string[] {
    const declared = this.#options.agent.capabilities?.extensions;
    if (!header || !declared) return [];
    const requested = new Set(header.split(",").map((uri) => uri.trim()));
    return declared.map(({ uri }) => uri).filter((uri) => requested.has(uri));
  }

  /**
   * Gives the response, or an `EventStream` that the binding must drain or close. `params` are in
   * 1.0 shape. Rejects only with an A2AError that is safe to send.
   */
  call(operation: Operation, params: unknown, caller: Caller): Promise<CallResult> {
    const { observer } = this.#options;
    if (!observer) return this.#call(operation, params, caller);
    return observer.call(operation, caller, () => this.#call(operation, params, caller));
  }

  /** Tells observers of an error, which a binding does for a call that did not get this far. */
  failed(error: unknown): void {
    this.#options.observer?.failed(error);
  }

  async #call(operation: Operation, params: unknown, caller: Caller): Promise<CallResult> {
    const { middleware, report } = this.#options;
    const arrivedAt = Date.now();
    // Owns the streams that the call opens, also one that opens after middleware has given up on it.
    const streams = isStreaming(operation) ? new Lifetime() : undefined;
    try {
      const request = validateInput(requestReaders[operation] as Reader<RequestOf<Operation>>, params);
      const call = toCall(operation, request, caller, report);
      let opened: EventStream | undefined;
      const open = async (lifetime: Lifetime): Promise<EventStream> => {
        opened?.close();
        opened = await this.#openStream(call, arrivedAt);
        lifetime.defer(opened.close.bind(opened));
        return opened;
      };
      const run = (index: number): Promise<CallResult> => {
        const layer = middleware[index];
        if (layer) return layer(call, async () => run(index + 1));
        if (streams) return open(streams);
        const result = this.#perform(call, arrivedAt) as Promise<CallResult>;
        // A result shares its parts with the task, and middleware may edit it.
        return index === 0 ? result : result.then(copyJson);
      };
      const result = await run(0);
      if (result === undefined)
        throw new TypeError("A middleware returned nothing. Return the result of next().");
      return streams ? EventStream.from(result as AsyncIterable<StreamResponse>, streams) : result;
    } catch (error) {
      streams?.close();
      this.failed(error);
      throw publicError(error, report, { operation });
    }
  }

  #perform(call: Call, arrivedAt: number): Promise<unknown> {
    const scope = this.scopeOf(call.user, call.request.tenant);
    this.#requireExtensions(call);
    return (this.#options.operations[call.operation] as Perform)(call, scope, arrivedAt);
  }

  #requireExtensions({ operation, extensions }: Call): void {
    // A caller may need the card to learn what is required.
    if (operation === "GetExtendedAgentCard") return;
    const missing = this.#options.agent.capabilities?.extensions?.find(
      ({ uri, required }) => required && !extensions.includes(uri),
    );
    if (missing) {
      throw new A2AError("ExtensionSupportRequired", `This agent requires the extension ${missing.uri}.`);
    }
  }

  async #openStream(call: Call, arrivedAt: number): Promise<EventStream> {
    const { agent, limits } = this.#options;
    const quotas = this.#options.quotas && (await this.#options.quotas.load());
    if (agent.capabilities?.streaming === false) {
      throw new A2AError("UnsupportedOperation", "This agent does not stream.");
    }
    if (this.#openStreams >= limits.openStreams) {
      throw overLimit(
        "openStreams",
        new A2AError("Unavailable", "The agent has as many streams open as it may.", { retryAfter: 1 }),
      );
    }
    const releaseQuota = quotas?.openStream(ownerOf(call.user));
    const release = (): void => {
      this.#openStreams--;
      releaseQuota?.();
    };
    this.#openStreams++;
    try {
      return new EventStream((await this.#perform(call, arrivedAt)) as Feed, release);
    } catch (error) {
      release();
      throw error;
    }
  }
}
