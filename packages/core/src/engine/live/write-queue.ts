import type { Batch, Write } from "./batch.ts";
import { DuplicateMessage } from "./refusals.ts";

interface QueuedWrite {
  write: Write;
  /** Whether it had anything to add, or why it was refused. Told once its batch is stored. */
  outcome: boolean | { refusal: unknown };
  resolve(wrote: boolean): void;
  reject(error: unknown): void;
}

/** A task's writes, in order, from when they are made until they are stored or refused. */
export class WriteQueue {
  #waiting: QueuedWrite[] = [];
  #inBatch: QueuedWrite[] = [];

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  add(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => this.#waiting.push({ write, resolve, reject, outcome: false }));
  }

  /** Moves as many writes as fit into `batch`. One of the three methods below must follow. */
  fill(batch: Batch): void {
    let count = 0;
    for (const queued of this.#waiting) {
      if (!batch.hasRoomFor(queued.write)) break;
      count++;
      try {
        queued.outcome = batch.add(queued.write);
      } catch (refusal) {
        queued.outcome = { refusal };
      }
    }
    this.#inBatch = this.#waiting;
    this.#waiting = this.#inBatch.splice(count);
  }

  stored(): void {
    for (const { outcome, resolve, reject } of this.#inBatch.splice(0)) {
      if (typeof outcome === "boolean") resolve(outcome);
      else reject(outcome.refusal);
    }
  }

  failed(error: unknown): void {
    for (const { reject } of this.#inBatch.splice(0)) reject(error);
  }

  /** Puts the batch's writes first in line again, but for the one whose receipt `takenBy` has already. */
  retry(takenBy?: string): void {
    const writes = this.#inBatch.splice(0);
    if (takenBy !== undefined) {
      const index = writes.findIndex(({ write, outcome }) => write.receipt && outcome === true);
      writes.splice(index, 1)[0]?.reject(new DuplicateMessage(takenBy));
    }
    this.#waiting = writes.concat(this.#waiting);
  }
}
