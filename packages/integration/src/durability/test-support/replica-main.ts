import { createServer } from "node:http";
import { createHandler } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { scriptedAgent } from "./agents.ts";
import { openStore } from "./open-store.ts";

// One replica, serving /fail and /resume. An unhandled rejection ends it, which the tests notice.

const { name, store: description, leaseMs, publicUrl, gateOpen } = JSON.parse(process.argv[2]);
const report = (event) => process.send({ event });
const onError = (error) => report(`error: ${error.message}`);
const gate = Promise.withResolvers();
if (gateOpen) gate.resolve();

const store = openStore({ ...description, onError });
const handlers = ["fail", "resume"].map((recovery) =>
  createHandler(scriptedAgent(recovery, { name, report, gate: gate.promise }), {
    path: `/${recovery}`,
    store,
    leaseMs,
    publicUrl,
    onError,
    push: { allow: ["127.0.0.1"], timeoutMs: 3000 },
  }),
);
const [first, second] = handlers.map((handler) => a2a(handler));
const server = createServer((request, response) => first(request, response, () => second(request, response)));
server.listen(0, "127.0.0.1", () => process.send({ port: server.address().port }));

process.on("disconnect", () => process.exit());
process.on("message", async (order) => {
  if (order === "open") return gate.resolve();
  await Promise.all(handlers.map((handler) => handler.close({ drainMs: 0 })));
  await store.close();
  server.close().closeAllConnections();
  // Nothing else may be keeping the process alive.
  process.channel.unref();
});
