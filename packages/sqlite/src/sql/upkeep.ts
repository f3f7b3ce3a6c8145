import { escapeText, type Phase, type Sweepable, type Sweeper } from "@a2a/core/store/durable";
import type { Connection, Driver } from "./driver.ts";

const ALL_TOLD = "NOT EXISTS (SELECT 1 FROM a2a_webhooks WHERE task = t.ref AND position < task_version)";

/** The database as a `Sweeper` needs it. */
export function sweepable(driver: Driver): Sweepable {
  return {
    usage: () => driver.read(usage),
    evict: (phase, ageMs, tasks, bytes) => driver.write((db) => evict(db, phase, ageMs, tasks, bytes)),
    dropLapsedReceipts: (limit) =>
      driver.write(
        (db) =>
          db.all(
            `DELETE FROM a2a_receipts WHERE rowid IN (SELECT rowid FROM a2a_receipts WHERE live_until <= ? LIMIT ?)
             RETURNING 1`,
            Date.now(),
            limit,
          ).length,
      ),
  };
}

/**
 * When there is next something to do if nothing more is written: a lease of these agents lapses, a
 * webhook of theirs can be claimed, or something is due for deletion. Infinity if never.
 */
export function nextDue(db: Connection, agents: readonly string[], sweeper: Sweeper): number {
  const earliest = (sql: string, ...values: string[]): number =>
    db.all<{ at: number }>(`${sql} ORDER BY 1 LIMIT 1`, ...values)[0]?.at ?? Number.POSITIVE_INFINITY;
  const leases = "SELECT lease_until AS at FROM a2a_tasks WHERE agent = ? AND lease_until IS NOT NULL";
  const webhooks = "SELECT lease_until AS at FROM a2a_webhooks WHERE agent = ? AND position < task_version";
  const settled = `SELECT settled_at AS at FROM a2a_tasks t WHERE phase = ? AND settled_at IS NOT NULL AND ${ALL_TOLD}`;
  const receipts = "SELECT live_until AS at FROM a2a_receipts";
  return Math.min(
    // Late, so that many are deleted at once.
    earliest(receipts) + 60_000,
    ...agents.map(escapeText).flatMap((agent) => [earliest(leases, agent), earliest(webhooks, agent)]),
    ...Object.entries(sweeper.keepMs).map(([phase, keepMs]) =>
      Number.isFinite(keepMs) ? earliest(settled, phase) + keepMs : keepMs,
    ),
  );
}

function usage(db: Connection): { tasks: number; bytes: number } {
  const sql = `SELECT total(tasks) AS tasks, total(bytes) AS bytes FROM a2a_tallies
    WHERE state NOT IN ('TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING')`;
  return db.all<{ tasks: number; bytes: number }>(sql)[0] ?? { tasks: 0, bytes: 0 };
}

function evict(db: Connection, phase: Phase, ageMs: number, tasks: number, bytes: number): number[] {
  const oldest = db.all<{ ref: number; size: number }>(
    `SELECT ref, size FROM a2a_tasks t WHERE phase = ? AND settled_at <= ? AND ${ALL_TOLD}
     ORDER BY settled_at LIMIT ?`,
    phase,
    Date.now() - ageMs,
    tasks,
  );
  const sizes: number[] = [];
  for (const { ref, size } of oldest) {
    if (bytes <= 0) break;
    db.all("DELETE FROM a2a_tasks WHERE ref = ?", ref);
    sizes.push(size);
    bytes -= size;
  }
  return sizes;
}
