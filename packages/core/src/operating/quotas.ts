import { A2AError } from "@a2a/protocol";
import type { Storage } from "../engine/log/storage.ts";
import type { TurnInput } from "../engine/turn/input.ts";
import { type Limits, overLimit } from "../limits.ts";
import type { Scope } from "../store/contract.ts";
import { adminOf, STORED_BYTES } from "./arguments.ts";

const MINUTE_MS = 60_000;
/** Only retention or an erasure makes room, so there is no use in trying again soon. */
const FULL_RETRY_S = 60;

const refusal = (limit: keyof Limits, problem: string, retryAfter: number): A2AError =>
  overLimit(limit, new A2AError("RateLimited", problem, { retryAfter }));

/** The bytes of an owner's files. */
export type FileBytes = ((scope: Scope) => Promise<number>) | undefined;

/** An upload's claim on its owner's room. */
export interface UploadRoom {
  /** Claims room for this many bytes in all, or throws. */
  need(bytes: number): void;
  end(stored: boolean): void;
}

/** The limits on each owner, in all tenants together. Callers without credentials count as one owner. */
export class Quotas {
  readonly #limits: Limits;
  readonly #storage: Storage;
  readonly #streams = new Map<string, number>();
  /** When each owner's allowance of messages will be whole again, in the order of their last messages. */
  readonly #refilledAt = new Map<string, number>();

  readonly #fileBytes: FileBytes;
  /** For each owner with uploads under way: what is stored, and what those have claimed. */
  readonly #uploading = new Map<string, { stored: number; claimed: number; count: number }>();

  constructor(limits: Limits, storage: Storage, fileBytes: FileBytes) {
    this.#fileBytes = fileBytes;
    this.#limits = limits;
    this.#storage = storage;
  }

  /** Counts a stream until the function that it gives is called, or throws. */
  openStream(owner: string): () => void {
    const open = this.#streams.get(owner) ?? 0;
    if (open >= (this.#limits.openStreamsPerOwner ?? Number.POSITIVE_INFINITY)) {
      throw refusal("openStreamsPerOwner", "You have as many streams open as one caller may.", 1);
    }
    this.#streams.set(owner, open + 1);
    return () => {
      const left = (this.#streams.get(owner) ?? 1) - 1;
      if (left > 0) this.#streams.set(owner, left);
      else this.#streams.delete(owner);
    };
  }

  /** Counts a message, or throws. A minute's worth may come at once, and the allowance refills evenly. */
  countMessage(owner: string): void {
    const rate = this.#limits.messagesPerMinutePerOwner;
    if (!isSet(rate)) return;
    const now = performance.now();
    for (const [idle, at] of this.#refilledAt) {
      if (at > now) break;
      this.#refilledAt.delete(idle);
    }
    const intervalMs = MINUTE_MS / rate;
    const owedMs = Math.max((this.#refilledAt.get(owner) ?? now) - now, 0);
    const waitMs = owedMs - Math.max(MINUTE_MS - intervalMs, 0);
    if (waitMs > 0) {
      throw refusal(
        "messagesPerMinutePerOwner",
        `One caller may send ${rate} messages a minute.`,
        Math.ceil(waitMs / 1000),
      );
    }
    this.#refilledAt.delete(owner);
    this.#refilledAt.set(owner, now + owedMs + intervalMs);
  }

  /** Refuses a message whose owner has no room left, unless it is a repeat, which stores nothing. */
  async assertRoom({ scope, receipt }: TurnInput): Promise<void> {
    const limit = this.#limits.storedBytesPerOwner;
    if (!isSet(limit) || (await this.#storedBytes(scope)) < limit) return;
    if (receipt && (await this.#storage.use((store) => store.findReceipt(scope, receipt.id)))) return;
    throw refusal(
      "storedBytesPerOwner",
      `You have stored as much as one caller may: ${limit} bytes.`,
      FULL_RETRY_S,
    );
  }

  /** Uploads that run side by side share the room that is left. */
  async beginUpload(scope: Scope): Promise<UploadRoom | undefined> {
    const limit = this.#limits.storedBytesPerOwner;
    if (!isSet(limit)) return undefined;
    const stored = await this.#storedBytes(scope);
    const all = this.#uploading.get(scope.owner) ?? { stored, claimed: 0, count: 0 };
    this.#uploading.set(scope.owner, Object.assign(all, { stored, count: all.count + 1 }));
    let own = 0;
    return {
      need(bytes) {
        const more = Math.max(0, bytes - own);
        if (all.stored + all.claimed + more > limit) {
          const problem = `With this file you would have stored more than one caller may: ${limit} bytes.`;
          throw refusal("storedBytesPerOwner", problem, FULL_RETRY_S);
        }
        all.claimed += more;
        own += more;
      },
      end: (kept) => {
        all.claimed -= own;
        if (kept) all.stored += own;
        if (--all.count === 0) this.#uploading.delete(scope.owner);
      },
    };
  }

  /** All that counts against `storedBytesPerOwner`. */
  async #storedBytes(scope: Scope): Promise<number> {
    const [inStore, inFiles = 0] = await Promise.all([
      this.#storage.use((store) => adminOf(store, STORED_BYTES).storedLength(scope.agent, scope.owner)),
      this.#fileBytes?.(scope),
    ]);
    return inStore + inFiles;
  }
}

const isSet = (limit: number | undefined): limit is number => Number.isFinite(limit);
