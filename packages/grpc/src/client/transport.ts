import type { ConnectionOptions } from "node:tls";
import type { Transport } from "@a2a/client";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { BINDING, byteLimit, sessionOptions, VERSION } from "../wire/methods.ts";
import { originOf } from "./address.ts";
import { callOverGrpc } from "./call.ts";

/** How a gRPC transport connects. */
export interface GrpcTransportOptions {
  /**
   * `true`, or options of `node:tls` such as `ca`, requires TLS. `false` reaches a bare `host:port` in
   * plaintext. Default: as the address's scheme says, and with none, TLS to every host but loopback.
   */
  tls?: boolean | ConnectionOptions | undefined;
}

/** gRPC servers drop a client that pings more often than every five minutes. */
const keepAlive = { pingIntervalMs: 6 * 60_000, idleConnectionTimeoutMs: 5 * 60_000 };

/** Room for the deepest JSON that agents accept, and well within the stack. */
const binaryOptions = { recursionLimit: 1000, readUnknownFields: false };

/**
 * Lets a client call agents over gRPC. Each client keeps one connection, which is opened on demand and
 * does not keep the process alive while idle.
 *
 * @example
 * const agent = await connect(url, { transports: [grpcTransport()] });
 */
export function grpcTransport({ tls }: GrpcTransportOptions = {}): Transport {
  const nodeOptions = { ...sessionOptions, ...(typeof tls === "object" && tls) };
  return {
    binding: BINDING,
    versions: [VERSION],
    open(endpoint, { responseBytes, eventBytes, cardBytes }) {
      const baseUrl = originOf(endpoint.url, tls === undefined ? undefined : tls !== false);
      const sessionManager = new Http2SessionManager(baseUrl, keepAlive, nodeOptions);
      return (call) => {
        const unaryLimit = call.operation === "GetExtendedAgentCard" ? cardBytes : responseBytes;
        const readMaxBytes = byteLimit(call.streaming ? eventBytes : unaryLimit);
        const channel = createGrpcTransport({ baseUrl, sessionManager, readMaxBytes, binaryOptions });
        return callOverGrpc(channel, call, readMaxBytes);
      };
    },
  };
}
