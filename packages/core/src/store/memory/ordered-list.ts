export interface Ordered {
  statusAt: number;
  id: string;
}

const precedes = (a: Ordered, b: Ordered): boolean =>
  a.statusAt < b.statusAt || (a.statusAt === b.statusAt && a.id < b.id);

/** Items by status time, oldest first. Most changes are at either end, where they are cheap. */
export class OrderedList<Item extends Ordered> {
  #items: (Item | undefined)[] = [];
  /** The places before this one are empty: `shift` would move the whole of a long array. */
  #start = 0;

  get size(): number {
    return this.#items.length - this.#start;
  }

  at(rank: number): Item {
    return this.#items[this.#start + rank] as Item;
  }

  slice(from = 0, to = this.size): Item[] {
    return this.#items.slice(this.#start + from, this.#start + to) as Item[];
  }

  /** How many items precede this place. */
  rank(place: Ordered): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (precedes(this.at(middle), place)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  add(item: Item): void {
    // Most contexts have one task, and a first `push` would reserve room for seventeen.
    if (this.#items.length === 0) this.#items = [item];
    else if (precedes(this.at(this.size - 1), item)) this.#items.push(item);
    else this.#items.splice(this.#start + this.rank(item), 0, item);
  }

  remove(item: Item): void {
    if (this.#items.at(-1) === item) this.#items.pop();
    else if (this.at(0) === item) this.#items[this.#start++] = undefined;
    else this.#items.splice(this.#start + this.rank(item), 1);
    if (this.#start > 0 && this.#start >= this.size) {
      this.#items = this.slice();
      this.#start = 0;
    }
  }
}
