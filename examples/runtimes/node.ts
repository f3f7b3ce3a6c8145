import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { a2a } from "@a2a/core/node";
import { courier } from "./agent.ts";

const server = createServer(a2a(courier, { path: "/agent" }));
server.listen(Number(process.env.PORT ?? 4000), "127.0.0.1", () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
