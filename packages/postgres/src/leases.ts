import type { TurnLease } from "@a2a/core/store";
import { escapeText, unescapeText } from "@a2a/core/store/durable";
import { indexed, type KeyRow, keyArrays, keyOf, rowLimit, taskByKey } from "./columns.ts";
import type { Database } from "./database.ts";

export async function renewLeases(db: Database, leases: readonly TurnLease[], ttlMs: number): Promise<void> {
  if (leases.length === 0) return;
  const s = db.schema;
  // Rows are locked in the order that commits lock them.
  await db.query(
    `WITH held AS (
       SELECT locked.ref
       FROM (SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[]) AS k (id, agent, scope, lease_id)
             ORDER BY id COLLATE "C") k,
       LATERAL ${taskByKey(s, "k.id", "k.agent", "k.scope")} t,
       LATERAL (SELECT ref FROM ${s}.a2a_tasks WHERE ref = t.ref AND lease_id = k.lease_id FOR UPDATE) locked
     ) UPDATE ${s}.a2a_tasks SET lease_until = ${s}.a2a_lapse($5) WHERE ref = ANY (ARRAY (SELECT ref FROM held))`,
    [...keyArrays(leases.map(({ key }) => key)), leases.map(({ leaseId }) => escapeText(leaseId)), ttlMs],
  );
}

export async function claimLapsedLeases(
  db: Database,
  agent: string,
  ttlMs: number,
  limit: number,
): Promise<TurnLease[]> {
  const s = db.schema;
  // Nobody could renew while the server was down, so holders get a moment to do so once it is back.
  const rows = await db.query<KeyRow & { lease_id: string }>(
    `UPDATE ${s}.a2a_tasks SET lease_until = ${s}.a2a_lapse($2) WHERE ref = ANY (ARRAY (
       SELECT ref FROM ${s}.a2a_tasks
       WHERE agent = $1 AND lease_until <=
         CASE WHEN now() > pg_postmaster_start_time() + interval '3 s' THEN now() ELSE '-infinity' END
       ORDER BY lease_until LIMIT $3 FOR UPDATE SKIP LOCKED
     )) RETURNING full_scope, id AS task_id, lease_id`,
    [indexed(agent), ttlMs, rowLimit(limit)],
  );
  return rows.map((row) => ({ key: keyOf(row), leaseId: unescapeText(row.lease_id) }));
}
