import { isInterrupted, isTerminal } from "@a2a/protocol";
import type { RetentionOptions } from "../contract.ts";
import { checkRetention } from "../options.ts";
import { OrderedList } from "./ordered-list.ts";
import { hasUntoldWebhooks, type Row } from "./row.ts";

/** Tracks the tasks that are not running, and names those that must go. */
export class Retention {
  readonly #finished = new OrderedList<Row>();
  readonly #waiting = new OrderedList<Row>();
  readonly #options: RetentionOptions;
  #size = 0;
  /** Kept even if it alone is over the limit, because its caller may have yet to read it. */
  #latest: Row | undefined;

  constructor(options: RetentionOptions) {
    checkRetention(options);
    this.#options = options;
  }

  add(row: Row): void {
    const list = this.#listFor(row);
    if (!list) return;
    list.add(row);
    this.#size += row.size;
    this.#latest = row;
  }

  /** Must be called before the row's status or size is changed. */
  remove(row: Row): void {
    const list = this.#listFor(row);
    list?.remove(row);
    if (list) this.#size -= row.size;
  }

  /** The next task to remove, if any. */
  nextToGo(): Row | undefined {
    const { maxTasks = 10_000, maxBytes = 256 * 1024 * 1024, retention } = this.#options;
    const full = this.#finished.size + this.#waiting.size > maxTasks || this.#size > maxBytes;
    const spared = full ? this.#latest : undefined;
    return (
      oldestIn(this.#finished, full ? 0 : retention?.finishedMs, spared) ??
      oldestIn(this.#waiting, full ? 0 : retention?.waitingMs, spared)
    );
  }

  #listFor({ state }: Row): OrderedList<Row> | undefined {
    if (isTerminal(state)) return this.#finished;
    return isInterrupted(state) ? this.#waiting : undefined;
  }
}

function oldestIn(list: OrderedList<Row>, minAgeMs: number | undefined, spared?: Row): Row | undefined {
  if (minAgeMs === undefined) return undefined;
  const cutoff = minAgeMs === 0 ? Number.POSITIVE_INFINITY : (Date.now() - minAgeMs) * 1000;
  for (let rank = 0; rank < list.size; rank++) {
    const row = list.at(rank);
    if (row.statusAt > cutoff) break;
    if (row !== spared && !hasUntoldWebhooks(row)) return row;
  }
  return undefined;
}
