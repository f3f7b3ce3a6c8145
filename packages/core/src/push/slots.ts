/** Lets so many actions run at once. Owners take turns at the rest, so one's backlog does not stop another. */
export class Slots {
  /** The first entry is next. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  get free(): number {
    return this.#free;
  }

  async use<T>(owner: string, action: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(owner);
    try {
      return await action();
    } finally {
      this.#passOn();
    }
  }

  #wait(owner: string): Promise<void> {
    const queue = this.#waiting.get(owner) ?? [];
    this.#waiting.set(owner, queue);
    return new Promise((resolve) => queue.push(resolve));
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#free++;
      return;
    }
    const [owner, queue] = next;
    queue.shift()?.();
    this.#waiting.delete(owner);
    if (queue.length > 0) this.#waiting.set(owner, queue);
  }
}
