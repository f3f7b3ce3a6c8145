import { type Agent, createHandler, type Handler, type HandlerOptions } from "@a2a/core";
import type { RetentionOptions } from "@a2a/core/store";
import type { ObjectStorage } from "./storage.ts";
import { durableObjectStore } from "./store.ts";

/** The options of the handler and of its store, together. */
export interface DurableAgentOptions extends Omit<HandlerOptions, "store">, RetentionOptions {}

/** A Durable Object that serves an agent. */
export interface DurableAgent {
  /** For subclasses, such as to finish a detached task with `handler.task(id)`. */
  readonly handler: Handler;
  fetch(request: Request): Promise<Response>;
  alarm(): Promise<void>;
}

/**
 * Makes the class of a Durable Object that serves an agent and keeps its tasks. An agent or
 * options that need the Worker's bindings can be given as a function of them.
 *
 * @example
 * export class Contracts extends durableAgent(contracts) {}
 * export default { fetch: (request, env) => env.CONTRACTS.getByName("main").fetch(request) };
 */
export function durableAgent<State, Env = unknown>(
  agent: Agent<State> | ((env: Env) => Agent<State>),
  options: DurableAgentOptions | ((env: Env) => DurableAgentOptions) = {},
): new (
  context: { storage: ObjectStorage },
  env: Env,
) => DurableAgent {
  return class implements DurableAgent {
    readonly handler: Handler;
    readonly #env: Env;
    readonly #alarm: () => Promise<void>;

    constructor(context: { storage: ObjectStorage }, env: Env) {
      const { retention, maxTasks, maxBytes, ...rest } =
        typeof options === "function" ? options(env) : options;
      const store = durableObjectStore(context.storage, { retention, maxTasks, maxBytes });
      this.handler = createHandler(typeof agent === "function" ? agent(env) : agent, { ...rest, store });
      this.#env = env;
      this.#alarm = store.alarm;
    }

    fetch(request: Request): Promise<Response> {
      return this.handler.fetch(request, this.#env);
    }

    alarm(): Promise<void> {
      return this.#alarm();
    }
  };
}
