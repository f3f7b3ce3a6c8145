import { packEntries, type Segment, unpackEntries } from "@a2a/core/store/durable";
import type { Connection } from "./driver.ts";

// A row of a Durable Object holds 2 MB, and a UTF-16 unit takes up to three bytes.
const PIECE_LENGTH = 500_000;
const ROWS_AT_ONCE = 32;

export function appendEntries(db: Connection, task: number, after: number, entries: readonly string[]): void {
  for (const { version, text } of packEntries(entries, after)) {
    for (const [index, piece] of cut(text).entries()) {
      db.all("INSERT INTO a2a_log VALUES (?, ?, ?, ?)", task, version, index, piece);
    }
  }
}

export function readEntries(db: Connection, task: number, after: number, maxLength: number): string[] {
  return unpackEntries(segmentsAfter(db, task, after), after, maxLength);
}

export function saveSnapshot(db: Connection, task: number, snapshot: string): void {
  db.all("DELETE FROM a2a_snapshots WHERE task = ?", task);
  for (const [index, piece] of cut(snapshot).entries()) {
    db.all("INSERT INTO a2a_snapshots VALUES (?, ?, ?)", task, index, piece);
  }
}

export function readSnapshot(db: Connection, task: number): string {
  const rows = db.all<{ text: string }>("SELECT text FROM a2a_snapshots WHERE task = ? ORDER BY piece", task);
  return rows.map((row) => row.text).join("");
}

function* segmentsAfter(db: Connection, task: number, version: number): Generator<Segment> {
  let open: Segment | undefined;
  let from = { version: version + 1, piece: 0 };
  for (;;) {
    const rows = db.all<Segment & { piece: number }>(
      `SELECT version, piece, text FROM a2a_log WHERE task = ? AND (version, piece) >= (?, ?)
       ORDER BY version, piece LIMIT ${ROWS_AT_ONCE}`,
      task,
      from.version,
      from.piece,
    );
    for (const row of rows) {
      if (open?.version === row.version) open.text += row.text;
      else {
        if (open) yield open;
        open = row;
      }
      from = { version: row.version, piece: row.piece + 1 };
    }
    if (rows.length < ROWS_AT_ONCE) break;
  }
  if (open) yield open;
}

function cut(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    let end = start + PIECE_LENGTH;
    const splitsPair = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (splitsPair) end++;
    pieces.push(text.slice(start, end));
    start = end;
  }
  return pieces;
}
