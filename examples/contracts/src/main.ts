import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { sqliteStore } from "@a2a/sqlite";
import { contracts } from "./contracts-agent.ts";
import { createInvoiceAgent } from "./invoice-agent.ts";
import { servers } from "./servers.ts";
import { printHeading, printStep, printVerdict } from "./transcript.ts";

const folder = await mkdtemp(join(tmpdir(), "a2a-contracts-"));
const store = sqliteStore(join(folder, "tasks.db"));
const handler = createHandler(contracts, { path: "/agent", store });

try {
  console.log("An invoice agent consults a contracts agent, which is served on three frameworks in turn.");
  for (const [framework, listen] of Object.entries(servers)) {
    const server = await listen(handler);
    const url = `${server.origin}/agent`;
    printHeading(framework, url);

    // The invoice agent needs no server here: a handler's `fetch` calls it in-process.
    const { fetch } = createHandler(createInvoiceAgent(url, printStep));
    const invoices = await connect("http://invoices.localhost", { fetch });
    printVerdict((await invoices.send("An invoice has come for PO-4471.")).text);
    await server.close();
  }
  console.log("\nThe two agents are in examples/contracts/src. To write your own, see docs/installing.md.");
} finally {
  await handler.close();
  await store.close();
  await rm(folder, { recursive: true });
}
