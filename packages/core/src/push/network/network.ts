import { within } from "../../util/timers.ts";
import { hostOf, type PushSettings } from "../options.ts";
import type { AddressGuard } from "./address-guard.ts";
import type { Post, Sender } from "./sender.ts";

/** How long a registration waits for a look-up. Every delivery is checked again anyway. */
const LOOKUP_MS = 2000;

/** The way out to webhooks. Its libraries are loaded at first use. */
export class Network {
  readonly #settings: PushSettings;
  readonly #underWay = new Set<AbortController>();
  #guard: AddressGuard | undefined;
  #sender: Promise<Sender> | undefined;

  constructor(settings: PushSettings) {
    this.#settings = settings;
  }

  async permits(url: URL): Promise<boolean> {
    if (!this.#accepts(url)) return false;
    this.#guard ??= (await import("./connect.ts")).guardFor(this.#settings);
    return (await within(LOOKUP_MS, this.#guard.permits(hostOf(url)))) ?? true;
  }

  /** Gives the response's status, or rejects, within the time limit. */
  async post(post: Omit<Post, "signal">): Promise<number> {
    if (!this.#accepts(post.url)) throw new Error("push.accept refuses the URL.");
    const { timeoutMs } = this.#settings;
    const controller = new AbortController();
    const { signal } = controller;
    this.#underWay.add(controller);
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      this.#sender ??= import("./connect.ts").then(({ senderFor }) => senderFor(this.#settings));
      const sender = await this.#sender;
      signal.throwIfAborted();
      timer = setTimeout(() => controller.abort(new Error(`No answer came in ${timeoutMs} ms.`)), timeoutMs);
      // Neither a look-up nor the user's own fetch need heed the signal.
      return await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        sender.post({ ...post, signal }).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(controller);
    }
  }

  /** Cuts off what is under way. */
  async close(): Promise<void> {
    for (const controller of this.#underWay) controller.abort();
    await this.#sender?.then((sender) => sender.close?.()).catch(() => {});
  }

  #accepts(url: URL): boolean {
    return !this.#settings.accept || this.#settings.accept(new URL(url)) === true;
  }
}
