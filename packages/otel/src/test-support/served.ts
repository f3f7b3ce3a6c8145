import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { onTestFinished } from "vitest";
import { telemetry as clientTelemetry } from "../client.ts";
import { telemetry } from "../server.ts";

export async function listen(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An agent on a socket, so that only headers can carry a trace to it, and a client. Both are traced. */
export async function serve(
  onMessage,
  { agent, handler: options, client, otel, wrap = (inner) => inner } = {},
) {
  const handler = createHandler(
    { name: "Test", description: "An agent under test.", onMessage, ...agent },
    { observers: [telemetry(otel)], onError: () => {}, ...options },
  );
  onTestFinished(() => handler.close({ drainMs: 0 }));
  const url = await listen(wrap(a2a(handler)));
  const interceptors = [clientTelemetry(otel)];
  return { handler, url, client: await connect(url, { interceptors, cache: false, ...client }) };
}

export const untilStopped = ({ task, signal }) =>
  Promise.all([task.working(), once(signal, "abort")]).then(() => {});
