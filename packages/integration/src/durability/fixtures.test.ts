import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { expect, onTestFinished, test } from "vitest";
import { noOwnPostgres, query, startPostgres } from "../../../postgres/src/test-support/server.ts";
import { scriptedAgent } from "./test-support/agents.ts";
import { openStore } from "./test-support/open-store.ts";
import { resultOf, soon, temporaryFile } from "./test-support/stores.ts";

// The fixtures were written by test-support/write-fixtures.ts. Every release must open them as they are.
const fixture = (name) => gunzipSync(readFileSync(new URL(`./fixtures/${name}.gz`, import.meta.url)));

async function expectToCarryOn(description) {
  const store = openStore(description);
  onTestFinished(() => store.close());
  const told = [];
  async function webhook(url, { headers, body }) {
    const token = new Headers(headers).get("x-a2a-notification-token");
    told.push([new URL(url).pathname, token, JSON.parse(body).statusUpdate?.status.state]);
    return new Response();
  }
  async function serve(recovery) {
    const agent = scriptedAgent(recovery, { name: "new", report() {} });
    const handler = createHandler(agent, { store, push: { allow: ["127.0.0.1"], fetch: webhook } });
    onTestFinished(() => handler.close());
    const client = await connect("http://agent.test/", { fetch: handler.fetch, cache: false });
    const find = async (contextId) => (await client.listTasks({ contextId })).tasks[0].id;
    return { handler, client, find };
  }
  const [{ handler, client, find }, resuming] = [await serve("fail"), await serve("resume")];

  expect((await client.listTasks()).totalSize).toBe(5);
  expect(resultOf(await client.getTask(await find("finished")))).toEqual(["\0 \ud800 😀"]);
  expect((await client.send("answer", { taskId: await find("waiting") })).text).toBe(
    "asked by old, answered by new",
  );
  expect((await client.send("delegate", { taskId: await find("delegated") })).text).toBe(
    "answered in theirs",
  );
  await (await handler.task(await find("detached"))).complete();
  expect((await client.getTask(await find("detached"))).status.state).toBe("TASK_STATE_COMPLETED");
  expect(resultOf(await client.waitFor(await find("running")))).toEqual(["step by old, started by old"]);
  const resumed = await resuming.client.waitFor(await resuming.find("running"));
  expect(resultOf(resumed)).toEqual(["step by old, started by new, ended by new"]);
  for (const state of ["TASK_STATE_FAILED", "TASK_STATE_COMPLETED"]) {
    await soon(() => told).toContainEqual(["/hook", "token", state]);
  }
}

test("a SQLite file of format 1 opens, and its tasks carry on", async () => {
  const file = temporaryFile();
  writeFileSync(file, fixture("sqlite-1.db"));
  await expectToCarryOn({ file });
});

test.skipIf(noOwnPostgres())(
  "a PostgreSQL schema of format 1 opens, and its tasks carry on",
  async () => {
    const server = await startPostgres();
    onTestFinished(server.close);
    await query(server.url, fixture("postgres-1.sql").toString());
    await expectToCarryOn({ url: server.url });
  },
  90_000,
);
