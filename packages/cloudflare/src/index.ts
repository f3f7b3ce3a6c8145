export { type DurableAgent, type DurableAgentOptions, durableAgent } from "./durable-agent.ts";
export type { ObjectStorage } from "./storage.ts";
export { type DurableObjectStore, durableObjectStore } from "./store.ts";
