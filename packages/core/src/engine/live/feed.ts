import type { StreamResponse } from "@a2a/protocol";
import { type Serialized, serialize } from "../log/entries.ts";

/** An event with its JSON, which is made once for all the subscribers. */
export interface FeedEvent extends Serialized<StreamResponse> {
  /** Set on a large task. Reading `json` then makes a copy of it, so write `value` piece by piece. */
  readonly large?: true;
}

/** Events, pulled in batches by one reader. A batch counts as held until the next is asked for. */
export interface Feed {
  /** The next events, or nothing at the end. */
  next(): Promise<readonly FeedEvent[] | undefined>;
  /** Stops the feed and lets go of all it holds. A pending `next` gives nothing. */
  close(): void;
}

/** A feed of one event. */
export function feedOf(event: StreamResponse): Feed {
  const batches = [[serialize(event)]];
  return { next: async () => batches.pop(), close: () => batches.pop() };
}
