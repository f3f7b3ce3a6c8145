import { createServer } from "node:http";
import { defineAgent } from "@a2a/core";
import { a2a } from "@a2a/core/node";

const echo = defineAgent({
  name: "Echo",
  description: "Repeats what it is told.",
  onMessage: ({ text }) => `Echo: ${text}`,
});

const server = createServer(a2a(echo));
server.listen(Number(process.env.PORT ?? 4000), "localhost", () => console.log(server.address()));
