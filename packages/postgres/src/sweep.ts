import type { Sweepable, Sweeper } from "@a2a/core/store/durable";
import type { Database } from "./database.ts";

/** Sweeps, unless another replica has just started to. */
export async function sweepIfDue(db: Database, sweeper: Sweeper): Promise<void> {
  // A replica with no limits must not use up the turn of one that has some.
  if (sweeper.limited) {
    const turn = await db.query(
      `UPDATE ${db.schema}.a2a_sweeps SET started_at = now()
       WHERE started_at <= now() - $1 * interval '1 ms' RETURNING 1`,
      [sweeper.everyMs * 0.9],
    );
    if (turn.length === 0) return;
  }
  await sweeper.sweep(sweepable(db));
}

function sweepable(db: Database): Sweepable {
  const s = db.schema;
  return {
    async usage() {
      const [row] = await db.query<{ tasks: string | null; bytes: string | null }>(
        `SELECT sum(tasks) AS tasks, sum(bytes) AS bytes FROM ${s}.a2a_tallies
         WHERE state NOT IN ('TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING')`,
      );
      return { tasks: Number(row?.tasks ?? 0), bytes: Number(row?.bytes ?? 0) };
    },

    async evict(phase, ageMs, tasks, bytes) {
      const rows = await db.query<{ size: string }>(
        `WITH oldest AS (
           SELECT ref, size, settled_at FROM ${s}.a2a_tasks t
           WHERE phase = $1 AND settled_at <= now() - least($2::float8, 1e14) * interval '1 ms'
             AND NOT EXISTS (SELECT FROM ${s}.a2a_webhooks WHERE task = t.ref AND position < task_version)
           ORDER BY settled_at LIMIT $3 FOR UPDATE SKIP LOCKED
         ), counted AS (
           SELECT ref, sum(size) OVER (ORDER BY settled_at, ref) - size AS freed_before FROM oldest
         )
         DELETE FROM ${s}.a2a_tasks WHERE ref = ANY (ARRAY (SELECT ref FROM counted WHERE freed_before < $4))
         RETURNING size`,
        [phase, ageMs, tasks, bytes],
      );
      return rows.map((row) => Number(row.size));
    },

    async dropLapsedReceipts(limit) {
      const rows = await db.query(
        `DELETE FROM ${s}.a2a_receipts WHERE ctid = ANY (ARRAY (
           SELECT ctid FROM ${s}.a2a_receipts WHERE live_until <= now() LIMIT $1 FOR UPDATE SKIP LOCKED
         )) RETURNING 1`,
        [limit],
      );
      return rows.length;
    },
  };
}
