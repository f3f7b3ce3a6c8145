import {
  type AgentClient,
  type ConnectOptions,
  connect,
  type ProtocolVersion,
  type Transport,
} from "@a2a/client";
import { printWarning } from "./terminal/output.ts";
import { LOOPBACK_NAMES } from "./util/loopback.ts";

/** The flags of every command that calls an agent. */
export interface ConnectionFlags {
  json?: boolean;
  token?: string;
  apiKey?: string;
  header?: [name: string, value: string][];
  allowOrigin?: string[];
  binding?: string;
  protocol?: ProtocolVersion;
  extension?: string[];
  /** In milliseconds. */
  timeout?: number;
}

/** The origins that count as the agent. A local agent's card often names loopback in another way. */
export function agentOrigins(url: string, { allowOrigin = [] }: ConnectionFlags): string[] {
  const { protocol, hostname, port } = new URL(url);
  const names = LOOPBACK_NAMES.includes(hostname) ? LOOPBACK_NAMES : [hostname];
  return [...names.map((name) => `${protocol}//${name}${port && `:${port}`}`), ...allowOrigin];
}

export function connectOptions(url: string, flags: ConnectionFlags): ConnectOptions {
  const { token, apiKey, header, binding, protocol, extension, timeout } = flags;
  return {
    auth: token || apiKey ? { token, apiKey } : undefined,
    headers: header && new Headers(header),
    allowedOrigins: agentOrigins(url, flags),
    binding,
    version: protocol,
    extensions: extension,
    timeoutMs: timeout,
    cache: false,
  };
}

async function loadGrpc(): Promise<Transport> {
  const { grpcTransport } = await import("@a2a/grpc/client").catch((cause) => {
    throw new Error("--binding grpc needs @a2a/grpc installed beside @a2a/cli.", { cause });
  });
  return grpcTransport();
}

export async function connectTo(
  url: string,
  flags: ConnectionFlags,
  more?: ConnectOptions,
): Promise<AgentClient> {
  const transports = flags.binding === "GRPC" ? [await loadGrpc()] : undefined;
  const agent = await connect(url, { ...connectOptions(url, flags), transports, ...more });
  // The client names its own option.
  if (!flags.json)
    for (const text of agent.warnings) printWarning(text.replace("allowedOrigins", "--allow-origin"));
  return agent;
}
