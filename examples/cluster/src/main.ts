import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentClient, connect } from "@a2a/client";
import { textOf } from "@a2a/core";

const folder = mkdtempSync(join(tmpdir(), "a2a-cluster-"));
const children: ChildProcess[] = [];

async function startReplica(name: string): Promise<{ child: ChildProcess; agent: AgentClient }> {
  const child = spawn(process.execPath, [join(import.meta.dirname, "replica.ts")], {
    env: { ...process.env, REPLICA: name, DATABASE_FILE: join(folder, "tasks.db") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.push(child);
  for await (const url of child.stdout) return { child, agent: await connect(String(url).trim()) };
  throw new Error(`Replica ${name} did not start.`);
}

try {
  const [a, b] = await Promise.all([startReplica("A"), startReplica("B")]);
  console.log(`Replicas A and B share ${process.env.DATABASE_URL ? "PostgreSQL" : "a SQLite file"}.`);

  const { task } = await a.agent.send("Review PO-4471", { returnImmediately: true });
  if (!task) throw new Error("The agent made no task.");
  console.log("A review was ordered from A, and is followed on B.\n");

  const run = b.agent.subscribe(task.id);
  for await (const _event of run) {
    const [review] = run.task?.artifacts ?? [];
    if (!review || a.child.killed) continue;
    a.child.kill("SIGKILL");
    console.log(`${textOf(review)}\nA was killed. B takes over when the lease lapses.\n`);
  }

  const { text, task: finished } = await run.result();
  const note = finished?.status.message;
  console.log(`${text}\n${finished?.status.state}. ${note ? textOf(note) : ""}`);
} finally {
  await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
  rmSync(folder, { recursive: true, force: true });
}
