import type { RunHost } from "./host.ts";

/** The time at which a wait of `timeoutMs` that begins now is over. Nothing if it has no end. */
export function deadlineAfter(timeoutMs: number | undefined, { storage }: RunHost): number | undefined {
  if (timeoutMs === undefined || timeoutMs === Number.POSITIVE_INFINITY) return undefined;
  if (typeof timeoutMs !== "number" || !(timeoutMs > 0)) throw new TypeError("timeoutMs must be above 0.");
  if (!storage.keepsDeadlines)
    throw new TypeError("timeoutMs needs a store that has `deadlines`, and this one has none.");
  return Date.now() + Math.ceil(timeoutMs);
}
