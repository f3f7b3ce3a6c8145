import { Lazy } from "../../util/lazy.ts";
import type { RetentionOptions, TaskStore } from "../contract.ts";
import { Watchers } from "../durable/watchers.ts";
import { checkRetention } from "../options.ts";

/**
 * The default store: tasks last as long as the process does. Unless told otherwise, it keeps 10,000
 * finished and waiting tasks and as many idle contexts, and the memory stores of a process share a
 * quarter of its heap.
 */
export function memoryStore(options: RetentionOptions = {}): TaskStore {
  checkRetention(options);
  const watchers = new Watchers(() => () => {});
  const tasks = new Lazy(async () => new (await import("./memory-tasks.ts")).MemoryTasks(options, watchers));
  const contexts = new Lazy(async () => (await tasks.load()).contexts);
  const admin = new Lazy(async () => (await tasks.load()).admin);
  return {
    ...tasks.methods("commit", "load", "read", "readLatest", "versions", "list", "locate", "delete"),
    ...tasks.methods("renewLeases", "claimLapsedLeases"),
    ...tasks.methods("saveWebhook", "listWebhooks", "deleteWebhook", "claimWebhooks", "advanceWebhook"),
    contexts: contexts.methods("enter", "renew", "leave", "load", "read", "write"),
    admin: admin.methods("search", "erase", "wereErased", "storedLength", "backlog"),
    deadlines: true,
    // Every message asks this, and a direct reply asks nothing else.
    findReceipt: (scope, id) => tasks.loaded?.findReceipt(scope, id) ?? Promise.resolve(undefined),
    watch: (agent, listener) => watchers.add(agent, listener),
  };
}
