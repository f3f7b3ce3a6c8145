import type { Storage } from "../engine/log/storage.ts";
import type { Limits } from "../limits.ts";
import type { TaskStore } from "../store/contract.ts";
import { Lazy } from "../util/lazy.ts";
import { adminOf, STORED_BYTES } from "./arguments.ts";
import type { FileBytes, Quotas } from "./quotas.ts";

/** Nothing if no such limit is set. Throws if the store cannot keep one that is. */
export function quotasFor(
  limits: Limits,
  store: TaskStore,
  storage: Storage,
  fileBytes: FileBytes,
): Lazy<Quotas> | undefined {
  const { openStreamsPerOwner, messagesPerMinutePerOwner, storedBytesPerOwner } = limits;
  if (Number.isFinite(storedBytesPerOwner)) adminOf(store, STORED_BYTES);
  const limited = [openStreamsPerOwner, messagesPerMinutePerOwner, storedBytesPerOwner].some(Number.isFinite);
  return limited
    ? new Lazy(async () => new (await import("./quotas.ts")).Quotas(limits, storage, fileBytes))
    : undefined;
}
