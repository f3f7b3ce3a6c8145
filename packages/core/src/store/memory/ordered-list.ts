export interface Ordered {
  statusAt: number;
  id: string;
}

const precedes = (a: Ordered, b: Ordered): boolean =>
  a.statusAt < b.statusAt || (a.statusAt === b.statusAt && a.id < b.id);

/** Items by status time, oldest first. Most changes are near the end, where they are cheap. */
export class OrderedList<Item extends Ordered> {
  readonly items: Item[] = [];

  /** How many items precede this place. */
  rank(place: Ordered): number {
    let low = 0;
    let high = this.items.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (precedes(this.items[middle] as Item, place)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  add(item: Item): void {
    const last = this.items.at(-1);
    if (!last || precedes(last, item)) this.items.push(item);
    else this.items.splice(this.rank(item), 0, item);
  }

  remove(item: Item): void {
    if (this.items.at(-1) === item) this.items.pop();
    else if (this.items[0] === item) this.items.shift();
    else this.items.splice(this.rank(item), 1);
  }
}
