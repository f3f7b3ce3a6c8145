export type { RetentionOptions } from "@a2a/core/store/durable";
export { type DurableAgent, type DurableAgentOptions, durableAgent } from "./durable-agent.ts";
export type { ObjectStorage } from "./storage.ts";
export { type DurableObjectStore, durableObjectStore } from "./store.ts";
