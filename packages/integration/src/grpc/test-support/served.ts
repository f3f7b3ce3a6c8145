import { once } from "node:events";
import { connect as connectHttp2 } from "node:http2";
import { connect } from "@a2a/client";
import { grpcTransport } from "@a2a/grpc/client";
import { onTestFinished } from "vitest";
import { serve } from "../../interop/test-support/agent.ts";
import { listenGrpc } from "./listen.ts";

export const agentUrl = "http://127.0.0.1/a2a";

/** A client that knows nothing of an agent but its gRPC address. */
export function connectTo(url, options = {}, transport = grpcTransport()) {
  const supportedInterfaces = [{ url, protocolBinding: "GRPC", protocolVersion: "1.0" }];
  const card = { name: "Peer", capabilities: { streaming: true }, supportedInterfaces };
  return connect(card, { transports: [transport], ...options });
}

/** The obedient agent over gRPC, with a client for it and the errors that it reports. */
export async function served(options = {}, fields = {}, grpcOptions = {}) {
  const errors = [];
  const { handler } = serve({ onError: (error) => errors.push(error), ...options }, fields);
  const server = await listenGrpc(handler, grpcOptions);
  const discover = (more) => connect(agentUrl, { fetch: handler.fetch, cache: false, ...more });
  return { handler, server, errors, discover, agent: await connectTo(server.address) };
}

/** A message with gRPC's five bytes ahead of it. */
export function frame(bytes, { length = bytes.length, compressed = 0 } = {}) {
  const head = Buffer.from([compressed, 0, 0, 0, 0]);
  head.writeUInt32BE(length, 1);
  return Buffer.concat([head, bytes]);
}

/** Starts a call with no gRPC library, so that a test decides every byte and when to read. */
export function rawCall({ address }, method, headers = {}) {
  const session = connectHttp2(`http://${address}`).on("error", () => {});
  onTestFinished(() => session.destroy());
  const stream = session.request({
    ":method": "POST",
    ":path": `/lf.a2a.v1.A2AService/${method}`,
    "content-type": "application/grpc",
    ...headers,
  });
  async function outcome() {
    const [trailers] = await once(stream.resume(), "trailers");
    return {
      ...trailers,
      status: Number(trailers["grpc-status"]),
      message: decodeURIComponent(trailers["grpc-message"]),
    };
  }
  return { session, stream: stream.on("error", () => {}), outcome };
}
