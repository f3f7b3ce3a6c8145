import { join } from "node:path";
import process from "node:process";
import { storeContract } from "@a2a/core/store/testing";
import { sqliteStore } from "@a2a/sqlite";

// Holds the SQLite store to its contract on whichever runtime runs this.
for (const [index, { name, run }] of storeContract.entries()) {
  await run((options) => sqliteStore(join(process.argv[2], `${index}.db`), options));
  console.log(name);
}
