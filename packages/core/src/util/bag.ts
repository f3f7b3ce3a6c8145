interface Link<Item> {
  item: Item | undefined;
  previous: Link<Item> | undefined;
  next: Link<Item> | undefined;
}

/** Items that come and go with every request. It is a linked list, so it hashes nothing and has no table. */
export class Bag<Item> {
  readonly #head: Link<Item> = { item: undefined, previous: undefined, next: undefined };

  /** Gives the function that takes the item out again. */
  add(item: Item): () => void {
    const link: Link<Item> = { item, previous: this.#head, next: this.#head.next };
    if (link.next) link.next.previous = link;
    this.#head.next = link;
    return () => {
      if (link.previous) link.previous.next = link.next;
      if (link.next) link.next.previous = link.previous;
      link.previous = undefined;
      link.next = undefined;
    };
  }

  values(): Item[] {
    const items: Item[] = [];
    for (let link = this.#head.next; link; link = link.next) items.push(link.item as Item);
    return items;
  }
}
