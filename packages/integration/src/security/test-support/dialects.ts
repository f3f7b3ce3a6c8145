import { a2a } from "@a2a/core/node";
import { grpcTransport } from "@a2a/grpc/client";
import { listenGrpc } from "../../grpc/test-support/listen.ts";
import { listen } from "../../interop/test-support/listen.ts";

/** A binding in one version. Every table in this folder runs over all of them. */
export interface Dialect {
  name: string;
  binding: string;
  version: "1.0" | "0.3";
  /** The operations that it has no way to name. */
  lacks?: string[];
  /** Serves a handler on loopback until the test ends. Gives its URL, and any transports that the client needs. */
  serve(handler): Promise<{ url: string; transports?: unknown[] }>;
}

const overHttp = async (handler) => ({ url: await listen(a2a(handler)) });
const overGrpc = async (handler) => ({
  url: (await listenGrpc(handler)).address,
  transports: [grpcTransport()],
});

export const httpDialects: Dialect[] = [
  { name: "JSON-RPC 1.0", binding: "JSONRPC", version: "1.0", serve: overHttp },
  { name: "JSON-RPC 0.3", binding: "JSONRPC", version: "0.3", lacks: ["ListTasks"], serve: overHttp },
  { name: "HTTP+JSON 1.0", binding: "HTTP+JSON", version: "1.0", serve: overHttp },
  { name: "HTTP+JSON 0.3", binding: "HTTP+JSON", version: "0.3", serve: overHttp },
];

export const dialects: Dialect[] = [
  ...httpDialects,
  { name: "gRPC 1.0", binding: "GRPC", version: "1.0", serve: overGrpc },
];
