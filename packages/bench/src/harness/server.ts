import type { ServerSetup } from "../servers/setup.ts";
import { Caller } from "./caller.ts";
import { Child, type Runtime } from "./child.ts";

export interface Server {
  process: Child<{ port: number }>;
  url: string;
  caller: Caller;
}

export async function startServer(
  kind: "ours" | "peer" | "bare",
  setup: ServerSetup = {},
  runtime?: Runtime,
): Promise<Server> {
  const process = await Child.start<{ port: number }>(`servers/${kind}.ts`, setup, runtime);
  const url = `http://127.0.0.1:${process.ready.port}`;
  return { process, url, caller: new Caller(url) };
}
