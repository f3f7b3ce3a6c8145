import { createServer } from "node:http";
import { inspect } from "node:util";
import { createHandler, type TaskStore } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { stderr } from "../terminal/output.ts";
import { listen, loopbackUrl } from "../util/loopback.ts";
import { loadAgent } from "./load-agent.ts";

/** Short, since whoever pressed Ctrl-C or saved a file is waiting. */
const DRAIN_MS = 1000;

export interface HostPlan {
  file: string;
  port: number;
  store?: string | undefined;
}

/** Where an agent is being served. */
export interface Address {
  name: string;
  port: number;
  url: string;
}

async function openStore(where: string): Promise<TaskStore & { close(): Promise<void> }> {
  if (!/^postgres(ql)?:\/\//.test(where)) return (await import("@a2a/sqlite")).sqliteStore(where);
  const { postgresStore } = await import("@a2a/postgres").catch(() => {
    throw new Error("A PostgreSQL store needs @a2a/postgres installed beside @a2a/cli.");
  });
  const store = postgresStore(where);
  await store.ready();
  return store;
}

/** Serves a file's agent in this process. */
export async function host(
  plan: HostPlan,
  onFile: (path: string) => void = () => {},
): Promise<{ address: Address; close(): Promise<void> }> {
  const store = plan.store === undefined ? undefined : await openStore(plan.store);
  const { agent, options } = await loadAgent(plan.file, onFile);
  const handler = createHandler(agent, {
    // An error may quote what a caller sent.
    onError: (error) => stderr.block([["red", "error: "]], inspect(error)),
    ...options,
    store: store ?? options.store,
  });
  const server = createServer(a2a(handler));
  const port = await listen(server, plan.port);
  const url = new URL(options.path ?? "", loopbackUrl(port)).href.replace(/\/$/, "");
  return {
    address: { name: agent.name, port, url },
    async close() {
      server.close();
      await handler.close({ drainMs: DRAIN_MS });
      await store?.close();
    },
  };
}
