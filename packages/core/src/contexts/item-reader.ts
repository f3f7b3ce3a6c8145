import type { TaskRunView } from "../engine/turn/host.ts";
import type { Reservation } from "../memory/budget.ts";
import { parsedSizeOf, sizeOf } from "../memory/size-of.ts";
import type { ContextStore } from "../store/contexts.ts";

type Page = Awaited<ReturnType<ContextStore["read"]>>;

/** Gives items, the newest first. */
export type ReadPage = (upTo: number, limit: number, maxLength: number) => Promise<Page>;

const PAGE_LENGTH = 1024 * 1024;
const PAGE_ITEMS = 10_000;
/** Less than this is part of what any turn is counted as holding. */
const WORTH_COUNTING = 16 * 1024;

/** Reads a context's items a page at a time, within the memory that there is. */
export class ItemReader {
  readonly #readPage: ReadPage;
  readonly #run: TaskRunView;
  /** Counts the latest read, until the turn is over. */
  #memory: Reservation | undefined;

  constructor(readPage: ReadPage, run: TaskRunView) {
    this.#readPage = readPage;
    this.#run = run;
  }

  /** The last `limit` items up to the one numbered `upTo`, oldest first. */
  async read(upTo: number, limit: number): Promise<unknown[]> {
    this.#memory?.release();
    const items: unknown[] = [];
    // Items are only ever deleted all together, so those that there are have numbers in a row.
    while (items.length < Math.min(limit, upTo)) {
      const page = await this.#readPage(
        upTo - items.length,
        Math.min(limit - items.length, PAGE_ITEMS),
        PAGE_LENGTH,
      );
      if (page.length === 0) break;
      for (const item of this.#valuesOf(page)) items.push(item);
    }
    return items.reverse();
  }

  #valuesOf(page: Page): unknown[] {
    if ("parsed" in page) {
      if (page.length > WORTH_COUNTING) this.#count(sizeOf(page.parsed));
      return page.parsed;
    }
    const json = `[${page.join()}]`;
    if (json.length > WORTH_COUNTING) this.#count(parsedSizeOf(json));
    return JSON.parse(json);
  }

  #count(bytes: number): void {
    this.#memory ??= this.#run.host.memory.reserve();
    const memory = this.#memory;
    memory.grow(bytes);
    void this.#run.done.then(() => memory.release());
  }
}
