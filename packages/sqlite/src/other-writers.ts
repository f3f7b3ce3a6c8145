import type { Watchers } from "@a2a/core/store/durable";
import type { Connection } from "./sql/driver.ts";
import { type KeyRow, keyOf } from "./sql/rows.ts";

/** Makes a function that, each time it is called, hints at what other processes have committed. */
export function followOtherWriters(watchers: Watchers): (db: Connection) => void {
  let last: { dataVersion: number; row: number } | undefined;
  return (db) => {
    // `data_version` changes only when another connection commits.
    const [now] = db.all<{ dataVersion: number; row: number }>(
      `SELECT data_version AS dataVersion, (SELECT coalesce(max(rowid), 0) FROM a2a_log) AS row
       FROM pragma_data_version`,
    );
    if (last && now?.dataVersion !== last.dataVersion) {
      const changed = db.all<KeyRow & { version: number }>(
        "SELECT scope, id, version FROM a2a_tasks WHERE ref IN (SELECT task FROM a2a_log WHERE rowid > ?)",
        last.row,
      );
      // Listeners read the store, which must wait until this transaction has ended.
      queueMicrotask(() => {
        for (const row of changed) {
          const { agent, id } = keyOf(row);
          watchers.changed(agent, id, row.version);
        }
      });
    }
    last = now;
  };
}
