import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { a2a } from "@a2a/core/node";
import { createPlantHandler } from "./handler.ts";

const server = createServer(a2a(createPlantHandler(process.env)));
server.listen(Number(process.env.PORT ?? 4000), "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Plant care is at http://127.0.0.1:${port}/a2a/plants`);
});
