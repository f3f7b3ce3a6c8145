import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { anyPostgres, noPostgres } from "../../../../postgres/src/test-support/server.ts";
import { startReceiver } from "./receiver.ts";
import { startReplica } from "./replica.ts";

export function temporaryFile() {
  const folder = mkdtempSync(join(tmpdir(), "a2a-durability-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "tasks.db");
}

/** Declares the same tests for each store. They get a function that describes a new, empty one. */
export function describeStores(declare, { polling = false } = {}) {
  describe("SQLite", () => declare(() => ({ file: temporaryFile() })));
  describe.skipIf(noPostgres())("PostgreSQL", () => {
    let server;
    beforeAll(async () => {
      server = await anyPostgres();
    });
    afterAll(() => server.close());
    const newStore = () => ({ url: server.url, schema: server.schema() });
    declare(newStore);
    if (polling)
      describe("with no notifications", () =>
        declare(() => ({ ...newStore(), notifications: false, pollMs: 100 })));
  });
}

/** A replica that lasts until the test ends, and must not have crashed by then. */
export async function replica(name, store, options) {
  const started = await startReplica({ name, store, ...options });
  onTestFinished(async () => {
    await started.kill();
    expect(started.exitCode() ?? 0).toBe(0);
  });
  return started;
}

export async function receiver() {
  const started = await startReceiver();
  onTestFinished(started.close);
  return started;
}

export const soon = (read) => expect.poll(read, { timeout: 25_000 });

export const resultOf = (task) => task.artifacts?.map(({ parts }) => parts.map(({ text }) => text).join(""));

/** Starts a task that stops halfway through its artifact, and gives its id once that half is stored. */
export async function hold(agent, options, text = "hold") {
  for await (const { artifactUpdate } of agent.stream(text, options)) {
    if (artifactUpdate) return artifactUpdate.taskId;
  }
  throw new Error("The task ended early.");
}
