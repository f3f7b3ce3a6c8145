import { serveGrpc } from "@a2a/grpc/server";
import { onTestFinished } from "vitest";

/** Serves a handler over gRPC on loopback until the test ends. */
export async function listenGrpc(handler, options = {}) {
  const server = await serveGrpc(handler, { host: "127.0.0.1", port: 0, ...options });
  onTestFinished(() => server.close({ drainMs: 0 }));
  return { ...server, address: `127.0.0.1:${server.port}` };
}
