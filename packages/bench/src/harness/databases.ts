import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Child } from "./child.ts";

export interface Databases {
  newSqliteFile(): string;
  postgresUrl: string;
}

/** Makes the peer's tables with its own command. */
export function migratePeer(url: string): void {
  const command = fileURLToPath(
    new URL("../../node_modules/@a2a-js/sdk/dist/cli/a2a_db.js", import.meta.url),
  );
  execFileSync(process.execPath, [command, "upgrade", "--url", url], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** Gives throwaway databases: a PostgreSQL server started as the tests start theirs, and SQLite files. */
export async function withDatabases(work: (databases: Databases) => Promise<void>): Promise<void> {
  const { startPostgres } = await import(
    new URL("../../../postgres/src/test-support/server.ts", import.meta.url).href
  );
  const postgres: { url: string; close(): Promise<void> } = await startPostgres();
  const folder = mkdtempSync(join(tmpdir(), "a2a-bench-"));
  try {
    await work({ postgresUrl: postgres.url, newSqliteFile: () => join(folder, `${crypto.randomUUID()}.db`) });
  } finally {
    await Child.stopAll();
    await postgres.close();
    rmSync(folder, { recursive: true });
  }
}
