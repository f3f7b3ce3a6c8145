import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { query, startPostgres } from "../../../../postgres/src/test-support/server.ts";
import { openStore } from "./open-store.ts";
import { startReceiver } from "./receiver.ts";
import { startReplica } from "./replica.ts";

// Writes the fixtures of the current format, once, when that format is new. It never replaces a file.

const folder = mkdtempSync(join(tmpdir(), "a2a-fixtures-"));
const save = (name, data) =>
  writeFileSync(join(import.meta.dirname, "../fixtures", name), data, { flag: "wx" });

async function hold(agent) {
  for await (const { artifactUpdate } of agent.stream("hold", { contextId: "running" })) {
    if (artifactUpdate) return artifactUpdate.taskId;
  }
}

/** Leaves a store as a crash would. Each task's context says what it is. */
async function populate(store) {
  const closing = await startReplica({ name: "old", store });
  const handedOver = await hold(await closing.agent("resume"));
  await closing.close();

  const replica = await startReplica({ name: "old", store });
  const [failing, resuming] = [await replica.agent("fail"), await replica.agent("resume")];
  await failing.send("finish \0 \ud800 😀", { contextId: "finished" });
  await failing.send("ask", { contextId: "waiting" });
  await failing.send("delegate", { contextId: "delegated" });
  await failing.send("detach", { contextId: "detached", returnImmediately: true });

  // Three turns make a log long enough for a snapshot.
  for (const [contextId, last, returnImmediately] of [
    ["long ".repeat(50), "fill 600000"],
    ["long waiting", "ask"],
    ["long delegated", "delegate"],
    ["long detached", "detach", true],
  ]) {
    const taskId = (await failing.send("ask", { contextId })).task.id;
    for (const text of ["ask", "ask"]) await failing.send(text, { taskId });
    await failing.send(last, { taskId, returnImmediately });
  }

  const hook = { id: "hook", url: `${receiver.url}hook`, token: "token" };
  await failing.createPushConfig(await hold(failing), hook);
  // The turn that was handed over must have got as far again.
  const opened = openStore(store);
  const key = { agent: "resume", tenant: "", owner: "", id: handedOver };
  const chunks = async () =>
    (await opened.load(key)).entries.filter((entry) => JSON.parse(entry).artifactUpdate);
  while ((await chunks()).length < 2) await sleep(50);
  await opened.close();
  await resuming.createPushConfig(handedOver, hook);
  await replica.kill();
}

const [server, receiver] = await Promise.all([startPostgres(), startReceiver()]);
try {
  const file = join(folder, "tasks.db");
  await populate({ file });
  const database = new DatabaseSync(file);
  const { version } = database.prepare("SELECT version FROM a2a_format").get();
  // Leases have lapsed whatever the clock of the machine that opens a fixture.
  database.exec("UPDATE a2a_tasks SET lease_until = 0 WHERE lease_id IS NOT NULL");
  database.close();

  await populate({ url: server.url });
  await query(server.url, "UPDATE a2a.a2a_tasks SET lease_until = '-infinity' WHERE lease_id IS NOT NULL");
  const [postgres] = await query(server.url, "SELECT version FROM a2a.a2a_format");
  const dump = execFileSync("pg_dump", ["--schema=a2a", "--inserts", "--no-owner", server.url], {
    encoding: "utf8",
    maxBuffer: 2 ** 24,
  });
  save(`sqlite-${version}.db.gz`, gzipSync(readFileSync(file)));
  // Without the commands that only psql knows.
  save(`postgres-${postgres.version}.sql.gz`, gzipSync(dump.replace(/^\\.*\n/gm, "")));
} finally {
  receiver.close();
  await server.close();
  rmSync(folder, { recursive: true, force: true });
}
