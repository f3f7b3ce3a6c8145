import { A2AError } from "@a2a/protocol";
import type { ContextOptions } from "../agent/context.ts";
import type { Storage } from "../engine/log/storage.ts";
import { type ContextClaim, type ContextHold, type TaskHost, ticketId } from "../engine/turn/host.ts";
import { overLimit, type ResolvedLimits } from "../limits.ts";
import type { ContextStore, Place, Ticket } from "../store/contexts.ts";
import { inBackground, within } from "../util/timers.ts";
import { without } from "../util/without.ts";
import { Hold, type HoldHost, taskOf } from "./hold.ts";

export interface ContextsOptions {
  storage: Storage;
  limits: ResolvedLimits;
  leaseMs: number;
  whenBusy: NonNullable<ContextOptions["whenBusy"]>;
}

/** As many as any store can count. */
const NO_LIMIT = 2 ** 31 - 1;
const LAST_LEAVES_MS = 1000;

const busy = (problem: string): A2AError =>
  overLimit("contextQueue", new A2AError("RateLimited", problem, { retryAfter: 1 }));

/** Keeps the tickets of this process's turns alive in their contexts' queues, and tells each turn when it is next. */
export class Contexts implements HoldHost {
  readonly limits: ResolvedLimits;
  readonly interrupts: boolean;
  readonly #options: ContextsOptions;
  /** By ticket id, in order of arrival. */
  #holds = new Map<string, Hold>();
  readonly #evicting = new Set<string>();
  #renewal: ReturnType<typeof setInterval> | undefined;
  #renewalFailed = false;

  constructor(options: ContextsOptions) {
    this.#options = options;
    this.limits = options.limits;
    this.interrupts = options.whenBusy === "interrupt";
  }

  use<T>(action: (contexts: ContextStore) => Promise<T>): Promise<T> {
    return this.#options.storage.use((store) => action(store.contexts as ContextStore));
  }

  async enter(claim: ContextClaim, host: TaskHost): Promise<ContextHold | undefined> {
    const hold = new Hold(this, host, claim);
    // A worker in this process may have the ticket by now.
    if (claim.watches && this.#holds.has(hold.ticket.id)) return undefined;
    // A hint can come before the store's answer does.
    this.#holds.set(hold.ticket.id, hold);
    this.#renewal ??= inBackground(setInterval(() => this.#renewAll(), this.#options.leaseMs / 3));
    try {
      const place = await (claim.watches ? this.#find(hold) : this.#queue(hold, claim));
      if (!place) return void this.forget(hold);
      hold.entered(place);
      if (hold.hinted) void this.#refresh([hold]);
      else if (!place.holds) void this.#evictIfDead(hold, place);
      return hold;
    } catch (error) {
      // A store that failed may have taken the ticket all the same. A turn that has run before keeps its place.
      if (claim.recovered || (error instanceof A2AError && error.kind === "RateLimited")) this.forget(hold);
      else void hold.release();
      throw error;
    }
  }

  forget(hold: Hold): void {
    if (this.#holds.get(hold.ticket.id) === hold) this.#holds = without(this.#holds, hold.ticket.id);
  }

  hint(ticketId: string): void {
    const hold = this.#holds.get(ticketId);
    if (hold?.isQueued) void this.#refresh([hold]);
    else if (hold) hold.hinted = true;
  }

  /** Makes up for lost hints, and finds holders that have died. Never rejects. */
  async check(): Promise<void> {
    if (this.#renewalFailed) return this.#renewAll();
    const first = new Map<string, Hold>();
    for (const hold of this.#holds.values()) {
      if (hold.isQueued && (hold.waiting || this.interrupts) && !first.has(hold.name))
        first.set(hold.name, hold);
    }
    await this.#refresh([...first.values()]);
  }

  /** Refuses the follow-ups that still wait. Turns that had begun have been ended by then. */
  async close(): Promise<void> {
    clearInterval(this.#renewal);
    const closing = new A2AError("Unavailable", "The server is shutting down.", { retryAfter: 1 });
    await within(LAST_LEAVES_MS, Promise.all([...this.#holds.values()].map((hold) => hold.refuse(closing))));
  }

  async #find({ key, ticket }: Hold): Promise<Place | undefined> {
    return (await this.use((contexts) => contexts.renew([{ key, ticket }], this.#options.leaseMs)))[0];
  }

  async #queue(hold: Hold, { recovered, timedOut }: ContextClaim): Promise<Place> {
    const { leaseMs, whenBusy, limits } = this.#options;
    const ticket = { ...hold.ticket, taskId: taskOf(hold.ticket) };
    const refuses = whenBusy === "refuse";
    let room = recovered ? NO_LIMIT : refuses ? 1 : Math.min(NO_LIMIT, Math.floor(limits.contextQueue) + 1);
    const onlyIfFree = timedOut && this.interrupts;
    if (onlyIfFree) room = 1;
    for (;;) {
      const place = await this.use((contexts) => contexts.enter(hold.key, ticket, leaseMs, room));
      if (place.entered) return place;
      if (await this.#evictIfDead(hold, place)) continue;
      // A caller that has its answer is not refused because the turn that gave it has yet to leave.
      if (room > 1 || onlyIfFree || (await this.#turnOf(hold, place.holder)) !== "over") {
        throw busy(
          refuses || onlyIfFree
            ? "The context is busy with another message."
            : `The context is busy, and has as many messages waiting as it may: ${limits.contextQueue}.`,
        );
      }
      room = 2;
    }
  }

  #renewAll(): Promise<void> {
    this.#renewalFailed = false;
    if (this.#holds.size === 0) {
      clearInterval(this.#renewal);
      this.#renewal = undefined;
    }
    return this.#refresh([...this.#holds.values()].filter((hold) => hold.isQueued));
  }

  /** Renews tickets, and acts on where they stand. */
  async #refresh(holds: Hold[]): Promise<void> {
    if (holds.length === 0) return;
    try {
      const places = await this.use((contexts) =>
        contexts.renew(
          holds.map(({ key, ticket }) => ({ key, ticket })),
          this.#options.leaseMs,
        ),
      );
      holds.forEach((hold, index) => {
        const place = places[index];
        hold.moved(place);
        if (place && hold.waiting) void this.#evictIfDead(hold, place);
      });
    } catch {
      this.#renewalFailed = true;
    }
  }

  /** A turn whose task will be taken over keeps the context meanwhile, so that no other turn runs between its two runs. */
  async #evictIfDead(hold: Hold, { holder }: Place): Promise<boolean> {
    if (!holder.lapsed || holder.id === hold.ticket.id || this.#evicting.has(holder.id)) return false;
    this.#evicting.add(holder.id);
    try {
      if ((await this.#turnOf(hold, holder)) === "open") return false;
      await this.use((contexts) => contexts.leave(hold.key, holder, true));
    } catch {
      // It has been reported, and the next renewal tries again.
      return false;
    } finally {
      this.#evicting.delete(holder.id);
    }
    // The next in line may be dead too.
    if (hold.isQueued) void this.#refresh([hold]);
    return true;
  }

  /** What the task's log says of a ticket's turn. */
  async #turnOf(
    { key: { agent, tenant, owner }, host }: Hold,
    ticket: Ticket,
  ): Promise<"open" | "over" | "no task"> {
    try {
      return await host.tasks.use({ agent, tenant, owner, id: taskOf(ticket) }, async ({ key, record }) =>
        ticket.id === (record.turn && ticketId(key.id, record.turn.id)) ? "open" : "over",
      );
    } catch (error) {
      if (error instanceof A2AError && error.kind === "TaskNotFound") return "no task";
      throw error;
    }
  }
}
