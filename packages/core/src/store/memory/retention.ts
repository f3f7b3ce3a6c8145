import { A2AError, isInterrupted, isTerminal } from "@a2a/protocol";
import { heapBytes } from "../../memory/heap.ts";
import type { RetentionOptions } from "../contract.ts";
import type { ContextTable } from "./context-table.ts";
import { OrderedList } from "./ordered-list.ts";
import { hasPendingDeliveries, type Row } from "./row.ts";

/** Any heap has room for this much, so a store that holds less never measures it. */
const SURELY_FITS = 4 * 1024 * 1024;
const SHARE_OF_HEAP = 1 / 4;

/** The stores that hold more than that. They have one heap, so they have one share of it. */
const largeStores = new Set<WeakRef<Retention>>();

export const storeFull = (): A2AError =>
  new A2AError("Unavailable", "The task store is full of unfinished work.", { retryAfter: 1 });

/** Tracks what the tasks take beside the contexts, and has `evict` remove those that must go. */
export class Retention {
  readonly #finished = new OrderedList<Row>();
  readonly #waiting = new OrderedList<Row>();
  readonly #options: RetentionOptions;
  readonly #contexts: ContextTable;
  readonly #evict: (row: Row) => void;
  #asLargeStore: WeakRef<Retention> | undefined;
  /** The length of the finished and waiting tasks. */
  #size = 0;
  #bytes = 0;
  #runningBytes = 0;
  /** Kept even if it alone is over the limit, because its caller may have yet to read it. */
  #latest: Row | undefined;

  constructor(options: RetentionOptions, contexts: ContextTable, evict: (row: Row) => void) {
    this.#options = options;
    this.#contexts = contexts;
    this.#evict = evict;
  }

  get #allBytes(): number {
    return this.#bytes + this.#contexts.bytes;
  }

  get #busyBytes(): number {
    return this.#runningBytes + this.#contexts.bytes - this.#contexts.idleBytes;
  }

  add(row: Row): void {
    const list = this.#listFor(row);
    this.#bytes += row.bytes;
    if (!list) {
      this.#runningBytes += row.bytes;
      return;
    }
    list.add(row);
    this.#size += row.size;
    this.#latest = row;
  }

  /** Must be called before the row's status, size or bytes are changed. */
  remove(row: Row): void {
    const list = this.#listFor(row);
    list?.remove(row);
    this.#bytes -= row.bytes;
    if (list) this.#size -= row.size;
    else this.#runningBytes -= row.bytes;
    if (row === this.#latest) this.#latest = undefined;
  }

  resize(row: Row, bytes: number): void {
    row.bytes += bytes;
    this.#bytes += bytes;
    if (!this.#listFor(row)) this.#runningBytes += bytes;
  }

  /** Removes other tasks and idle contexts until `bytes` more fit in the heap for `row`, and says whether they do. */
  makeRoom(bytes: number, row: Row | undefined): boolean {
    // `maxBytes` takes the place of this bound.
    if (this.#options.maxBytes !== undefined || bytes <= 0 || this.#allBytes + bytes <= SURELY_FITS)
      return true;
    const stores = this.#joinLargeStores();
    const room = heapBytes() * SHARE_OF_HEAP - bytes;
    // No task is lost for a write that cannot fit anyway.
    const own = row && this.#listFor(row) ? row.bytes : 0;
    if (stores.reduce((sum, store) => sum + store.#busyBytes, own) > room) return false;
    while (stores.reduce((sum, store) => sum + store.#allBytes, 0) > room) {
      stores.sort((a, b) => b.#allBytes - a.#allBytes);
      if (!stores.some((store) => store.#evictOldest(row))) return false;
    }
    return true;
  }

  /** Removes the tasks that the options do not keep. */
  sweep(): void {
    for (let row = this.#nextToGo(); row; row = this.#nextToGo()) this.#evict(row);
  }

  #joinLargeStores(): Retention[] {
    // Workers with an early compatibility date have none.
    if (typeof WeakRef === "undefined") return [this];
    this.#asLargeStore ??= new WeakRef(this);
    const stores: Retention[] = [];
    for (const reference of largeStores.add(this.#asLargeStore)) {
      const store = reference.deref();
      if (store) stores.push(store);
      else largeStores.delete(reference);
    }
    return stores;
  }

  /** Finished tasks and idle contexts go by age, so that neither crowds out the other. Waiting tasks go last. */
  #evictOldest(spared: Row | undefined): boolean {
    const finished = oldestIn(this.#finished, 0, spared);
    const context = this.#contexts.oldest;
    if (context && !(finished && finished.statusAt <= context.idleAt * 1000)) {
      this.#contexts.evict(context);
      return true;
    }
    const oldest = finished ?? oldestIn(this.#waiting, 0, spared);
    if (oldest) this.#evict(oldest);
    return oldest !== undefined;
  }

  #nextToGo(): Row | undefined {
    const { maxTasks = 10_000, maxBytes = Number.POSITIVE_INFINITY, retention } = this.#options;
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
    if (row !== spared && !hasPendingDeliveries(row)) return row;
  }
  return undefined;
}
