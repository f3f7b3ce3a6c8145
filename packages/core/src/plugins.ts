import type { Agent } from "./agent/define-agent.ts";
import type { Contexts, ContextsOptions } from "./contexts/contexts.ts";
import type { Delegator } from "./engine/options.ts";
import type { TaskStore } from "./store/contract.ts";
import { Lazy } from "./util/lazy.ts";

// What plugs into the engine from above. Each folder is loaded when an agent first uses it.

export const delegator: Delegator = {
  delegate: async (...args) => (await import("./delegation/delegate.ts")).delegate(...args),
  taskEnded(host, { key, record: { delegation } }) {
    if (delegation?.ended) return;
    const canceled = import("./delegation/remote-tasks.ts").then(
      ({ cancelRemoteTask }) => cancelRemoteTask(host, key.id, delegation),
      (error) => host.report(error, { taskId: key.id }),
    );
    host.finishLater(canceled);
  },
};

/** Nothing for an agent without `context`. Throws if the store cannot keep contexts. */
export function contextsFor(
  { context }: Agent,
  { store, ...options }: Omit<ContextsOptions, "whenBusy"> & { store: TaskStore },
): Pick<Contexts, "enter" | "hint" | "check" | "close"> | undefined {
  if (!context) return undefined;
  if (typeof store.contexts?.enter !== "function") {
    throw new TypeError("This agent has `context`, and its store has no `contexts` to keep them in.");
  }
  const { whenBusy = "wait" } = context === true ? {} : context;
  const contexts = new Lazy(async () => {
    const { Contexts } = await import("./contexts/contexts.ts");
    return new Contexts({ ...options, whenBusy });
  });
  return {
    enter: async (claim, host) => (contexts.loaded ?? (await contexts.load())).enter(claim, host),
    hint: (ticketId) => contexts.loaded?.hint(ticketId),
    check: async () => contexts.loaded?.check(),
    close: async () => contexts.loaded?.close(),
  };
}
