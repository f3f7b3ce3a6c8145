import type { Scope, StoredTask, TaskKey, TaskQuery } from "@a2a/core/store";
import { escapeText, type Segment, unescapeText, unpackEntries } from "@a2a/core/store/durable";
import { indexed, keyArrays, keyColumns, rowLimit, scopeColumn, taskByKey } from "./columns.ts";
import type { Database } from "./database.ts";

interface TaskRow {
  id: string | null;
  version: number;
  status_at: string;
  snapshot_version: number;
  snapshot: string | null;
  tail: string | null;
}

const KEYS = "unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS k (id, agent, scope, n)";

/** The id as the indexes for listing hold it. */
const LISTED_ID = 'id COLLATE "POSIX"';

/** The columns of a {@link TaskRow} for task `t`. A snapshot always ends where a segment does. */
function taskColumns(schema: string): string {
  return `t.id, t.version, t.status_at, t.snapshot_version, t.snapshot,
    CASE WHEN t.version > t.snapshot_version THEN (
      SELECT string_agg(text, chr(10) ORDER BY version) FROM ${schema}.a2a_log
      WHERE task = t.ref AND version > t.snapshot_version
    ) END AS tail`;
}

function taskOf({ id, version, status_at, snapshot, tail }: TaskRow): StoredTask | undefined {
  if (id === null) return undefined;
  return {
    id: unescapeText(id),
    version,
    statusAt: Number(status_at),
    ...(snapshot !== null && { snapshot }),
    entries: tail?.split("\n") ?? [],
  };
}

function joinKeys(schema: string): string {
  return `${KEYS} LEFT JOIN LATERAL ${taskByKey(schema, "k.id", "k.agent", "k.scope")} t ON true ORDER BY k.n`;
}

export async function loadTasks(db: Database, keys: TaskKey[]): Promise<(StoredTask | undefined)[]> {
  const sql = `SELECT ${taskColumns(db.schema)} FROM ${joinKeys(db.schema)}`;
  return (await db.query<TaskRow>(sql, keyArrays(keys))).map(taskOf);
}

export async function readVersions(db: Database, keys: readonly TaskKey[]): Promise<number[]> {
  if (keys.length === 0) return [];
  const sql = `SELECT coalesce(t.version, 0) AS version FROM ${joinKeys(db.schema)}`;
  return (await db.query<{ version: number }>(sql, keyArrays(keys))).map((row) => row.version);
}

export async function readLog(
  db: Database,
  key: TaskKey,
  version: number,
  maxLength: number,
): Promise<string[] | undefined> {
  // Walks from segment to segment until there is enough. The first may be mostly read, so it does not
  // count. A UTF-16 unit takes up to three bytes.
  const rows = await db.query<Segment>(
    `WITH RECURSIVE walk AS (
       SELECT ref AS task, $4::integer AS version, NULL::text AS text, NULL::float8 AS bytes
       FROM ${taskByKey(db.schema)} t
       UNION ALL
       SELECT w.task, next.version, next.text, coalesce(w.bytes + octet_length(next.text), 0)
       FROM walk w, LATERAL (
         SELECT version, text FROM ${db.schema}.a2a_log WHERE task = w.task AND version > w.version
         ORDER BY version LIMIT 1
       ) next
       WHERE w.bytes IS NULL OR w.bytes < $5
     ) SELECT version, text FROM walk ORDER BY version`,
    [...keyColumns(key), version, maxLength * 3],
  );
  return rows.length === 0 ? undefined : unpackEntries(rows.slice(1), version, maxLength);
}

export async function findReceipts(
  db: Database,
  receipts: { scope: Scope; id: string }[],
): Promise<(string | undefined)[]> {
  const rows = await db.query<{ task_id: string | null }>(
    `SELECT (SELECT CASE WHEN live_until > clock_timestamp() THEN task_id END FROM ${db.schema}.a2a_receipts
             WHERE id = k.id AND scope = k.scope) AS task_id
     FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS k (id, scope, n) ORDER BY n`,
    [receipts.map(({ id }) => indexed(id)), receipts.map(({ scope }) => scopeColumn(scope))],
  );
  return rows.map((row) => (row.task_id === null ? undefined : unescapeText(row.task_id)));
}

export async function listTasks(
  db: Database,
  scope: Scope,
  { contextId, state, since, after, limit }: TaskQuery,
): Promise<{ tasks: StoredTask[]; total: number }> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  let filter = `scope = ${bind(scopeColumn(scope))}`;
  if (state !== undefined) filter += ` AND state = ${bind(state)}`;
  if (contextId !== undefined) filter += ` AND context_id = ${bind(indexed(contextId))}`;
  if (since !== undefined) filter += ` AND status_at >= ${bind(since)}`;
  const tallied = contextId === undefined && since === undefined;
  const count = tallied ? `sum(tasks) FROM ${db.schema}.a2a_tallies` : `count(*) FROM ${db.schema}.a2a_tasks`;
  const start = after
    ? `AND (status_at, ${LISTED_ID}) < (${bind(after.statusAt)}, ${bind(escapeText(after.id))})`
    : "";

  const rows = await db.query<TaskRow & { total: string | null }>(
    `SELECT counted.total, ${taskColumns(db.schema)}
     FROM (SELECT ${count} WHERE ${filter}) counted (total)
     LEFT JOIN (
       SELECT * FROM ${db.schema}.a2a_tasks WHERE ${filter} ${start}
       ORDER BY status_at DESC, ${LISTED_ID} DESC LIMIT ${bind(rowLimit(limit))}
     ) t ON true
     ORDER BY t.status_at DESC, t.id DESC`,
    values,
  );
  return { tasks: rows.flatMap((row) => taskOf(row) ?? []), total: Number(rows[0]?.total ?? 0) };
}
