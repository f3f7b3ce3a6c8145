import { execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

const givenUrl = process.env.A2A_TEST_POSTGRES_URL;
const binaries = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...globSync("/usr/lib/postgresql/*/bin/initdb").sort().reverse().map(dirname),
].find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

function missing(available, message) {
  if (available) return false;
  if (process.env.CI) throw new Error(message);
  console.warn(`Skipped: ${message}`);
  return true;
}

/** For `skipIf`, in tests that any server will do for. */
export const noPostgres = () =>
  missing(givenUrl || binaries, "these tests need PostgreSQL's programs or A2A_TEST_POSTGRES_URL.");

/** For `skipIf`, in tests that stop the server. */
export const noOwnPostgres = () => missing(binaries, "these tests need PostgreSQL's programs.");

export const newSchema = () => `test_${randomBytes(6).toString("hex")}`;

export async function query(url, text, values) {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The given server, or else a throwaway one. `schema()` names a schema that goes when it closes. */
export async function anyPostgres() {
  if (!givenUrl) return startPostgres();
  const schemas = [];
  return {
    url: givenUrl,
    schema: () => schemas[schemas.push(newSchema()) - 1],
    async close() {
      for (const schema of schemas) await query(givenUrl, `DROP SCHEMA IF EXISTS ${schema} CASCADE`);
    },
  };
}

export async function startPostgres() {
  if (!binaries) throw new Error("PostgreSQL's programs, initdb and postgres, are not on the PATH.");
  const folder = mkdtempSync(join(tmpdir(), "a2a-postgres-"));
  const options = { cwd: folder, ...unprivileged() };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const setup = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), setup, options);
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server;
  const stopAtExit = () => server?.kill("SIGQUIT");
  process.on("exit", stopAtExit);

  async function start() {
    for (let tries = 0; ; tries++) {
      // It is started again if it ends, since a client's socket may hold its port for a moment.
      if (!server || server.exitCode !== null) {
        const args = ["-D", "data", "-p", `${port}`, "-h", "127.0.0.1", "-k", ""];
        server = spawn(join(binaries, "postgres"), args, { ...options, stdio: "ignore" });
      }
      try {
        return await query(url, "SELECT");
      } catch (error) {
        if (tries > 1000) throw error;
        await sleep(50);
      }
    }
  }

  /** SIGQUIT is a crash to PostgreSQL: it recovers from its log at the next start. */
  async function stop(signal = "SIGQUIT") {
    const stopping = server;
    server = undefined;
    if (stopping?.kill(signal)) await once(stopping, "exit");
  }

  await start();
  return {
    url,
    schema: newSchema,
    start,
    stop,
    async close() {
      await stop();
      process.off("exit", stopAtExit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** PostgreSQL cannot listen on port 0. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
