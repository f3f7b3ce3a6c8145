import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { a2a } from "@a2a/core/node";
import { serveGrpc } from "@a2a/grpc/server";
import { createConformanceHandler } from "./profiles.ts";

const { PORT = "9999", GRPC_PORT, PROFILE = "full" } = process.env;
const host = "127.0.0.1";

const handler = createConformanceHandler(PROFILE);
if (GRPC_PORT) await serveGrpc(handler, { host, port: Number(GRPC_PORT) });

const server = createServer(a2a(handler));
server.listen(Number(PORT), host, () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Serving the ${PROFILE} profile at http://${host}:${port}`);
});
