/** How calls are gathered into batches. */
export interface BatchOptions<Item> {
  /** Calls `start` once the calls that are about to be made have had their chance to join. */
  schedule(start: () => void): void;
  /** How many batches may run at once. Default 1. */
  concurrency?: number;
  /** The size of an item in characters, which bounds a batch. */
  sizeOf?(item: Item): number;
  /** Whether one item may be to blame for this failure, so that each should be tried alone. */
  isolates?(error: unknown): boolean;
}

interface Call<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MAX_ITEMS = 500;
const MAX_SIZE = 8 * 1024 * 1024;

/**
 * Turns a function of many items into a function of one. Calls made close together, or while
 * earlier ones run, share a batch, so an idle store adds no delay and a busy one does less work.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  { schedule, concurrency = 1, sizeOf = () => 0, isolates }: BatchOptions<Item>,
): (item: Item) => Promise<Result> {
  const waiting: Call<Item, Result>[] = [];
  let running = 0;
  let scheduled = false;

  function wake(): void {
    if (scheduled || running >= concurrency || waiting.length === 0) return;
    scheduled = true;
    schedule(async () => {
      scheduled = false;
      running++;
      const calls = take();
      wake();
      await settle(calls);
      running--;
      wake();
    });
  }

  function take(): Call<Item, Result>[] {
    let count = 0;
    let size = 0;
    for (const { item } of waiting) {
      size += sizeOf(item);
      if (++count === MAX_ITEMS || size >= MAX_SIZE) break;
    }
    return waiting.splice(0, count);
  }

  async function settle(calls: Call<Item, Result>[]): Promise<void> {
    try {
      const results = await run(calls.map((call) => call.item));
      for (const [index, call] of calls.entries()) call.resolve(results[index] as Result);
    } catch (error) {
      const oneByOne = calls.length > 1 && isolates?.(error);
      for (const call of calls) {
        if (oneByOne) await settle([call]);
        else call.reject(error);
      }
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      wake();
    });
}
