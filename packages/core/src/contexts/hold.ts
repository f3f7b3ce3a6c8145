import { A2AError, type Message } from "@a2a/protocol";
import { LONGEST_TIMER_MS } from "@a2a/protocol/wire";
import type { TurnContext } from "../agent/context.ts";
import type { LogEntry } from "../engine/log/entries.ts";
import { dropIfResumable } from "../engine/turn/endings.ts";
import {
  type ContextClaim,
  type ContextHold,
  type TaskHost,
  type TaskRunView,
  ticketId,
} from "../engine/turn/host.ts";
import { failure, type Outcome } from "../engine/turn/state.ts";
import { overLimit, RECEIPT_MS, type ResolvedLimits } from "../limits.ts";
import type { ContextChange, ContextKey, ContextStore, Place, Ticket } from "../store/contexts.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { inBackground } from "../util/timers.ts";
import { ContextMemory } from "./context-memory.ts";

export interface HoldHost {
  readonly limits: ResolvedLimits;
  /** Whether a turn gives way to a later message. */
  readonly interrupts: boolean;
  use<T>(action: (contexts: ContextStore) => Promise<T>): Promise<T>;
  forget(hold: Hold): void;
}

/** A longer direct reply is not kept for a repeat of its message, which then runs the function again. */
const LONGEST_KEPT_REPLY = 256 * 1024;
const INTERRUPTED = "A later message in the same context interrupted this one.";

export const taskOf = ({ id }: Ticket): string => id.slice(0, id.indexOf("/"));

const lost = (): A2AError =>
  new A2AError("Unavailable", "The turn lost its place in the context, because it was not heard from.", {
    retryAfter: 1,
  });

/** One turn's ticket, from entering the queue of its context until it leaves. */
export class Hold implements ContextHold {
  readonly key: ContextKey;
  readonly ticket: Ticket;
  readonly host: TaskHost;
  waiting: Promise<void> | undefined;
  /** A hint came while it was entering. */
  hinted = false;
  #phase: "entering" | "queued" | "left" = "entering";
  readonly #contexts: HoldHost;
  readonly #claim: ContextClaim;
  #endWait: ((refusal?: unknown) => void) | undefined;
  #run: TaskRunView | undefined;
  /** How the run must end, if that was decided before there was one. */
  #verdict: Outcome | undefined;
  #memory: ContextMemory | undefined;

  constructor(contexts: HoldHost, host: TaskHost, claim: ContextClaim) {
    const { agent, tenant, owner, id } = claim.key;
    this.key = { agent, tenant, owner, contextId: claim.contextId };
    this.ticket = { id: ticketId(id, claim.turnId), runId: claim.runId };
    this.host = host;
    this.#contexts = contexts;
    this.#claim = claim;
  }

  get isQueued(): boolean {
    return this.#phase === "queued";
  }

  /** The same for every ticket of its context. */
  get name(): string {
    return JSON.stringify(this.key);
  }

  entered(place: Place): void {
    this.#phase = "queued";
    if (!place.holds) this.#wait();
    this.moved(place);
  }

  /** Acts on where the ticket now stands, or on its having been removed. */
  moved(place: Place | undefined): void {
    if (!this.isQueued) return;
    if (!place) this.#stop(failure(lost()));
    else if (place.followed && this.#contexts.interrupts) {
      this.#stop({
        kind: "canceled",
        reason: new A2AError("UnsupportedOperation", INTERRUPTED),
        note: INTERRUPTED,
      });
    } else if (place.holds) this.#endWait?.();
  }

  refuse(error: unknown): Promise<void> {
    this.#endWait?.(error);
    return this.release();
  }

  attach(run: TaskRunView): void {
    this.#run = run;
    if (this.#verdict) run.end(this.#verdict);
  }

  async open(): Promise<TurnContext | { reply: Message }> {
    const run = this.#run as TaskRunView;
    const receiptId = this.#claim.receiptId && fingerprint(this.#claim.receiptId);
    const { receipt, ...found } = await this.#use((contexts) => contexts.load(this.key, receiptId));
    if (receipt !== undefined) return { reply: JSON.parse(receipt) };
    this.#memory = new ContextMemory(run, found, receiptId ?? this.ticket.id, {
      read: (...range) => this.#use((contexts) => contexts.read(this.key, ...range)),
      write: (change) => this.#write(change),
    });
    await this.#memory.started;
    return this.#memory.context;
  }

  answered(key: string): void {
    this.#memory?.answered(key);
  }

  async save(pausing = false): Promise<LogEntry[]> {
    const state = await this.#memory?.stateChange();
    if (state !== undefined) await this.#write({ state });
    return (pausing && (await this.#memory?.memosForPause())) || [];
  }

  /** The reply is kept with the state, so that a repeat of the message changes nothing and is told the same. */
  async saveReply(reply: Message): Promise<void> {
    const memory = this.#memory as ContextMemory;
    const state = await memory.stateChange();
    if (state === undefined && !memory.wrote) return;
    this.#run?.throwIfStopped();
    const json = JSON.stringify(reply);
    const value = json.length > LONGEST_KEPT_REPLY ? undefined : json;
    const receipt = this.#claim.receiptId ? { id: memory.writer, ttlMs: RECEIPT_MS, value } : undefined;
    // From here on the reply stands, and the ticket is about to be gone.
    this.#phase = "left";
    await this.#write({ state, receipt, leave: true }).catch((error) => {
      this.#phase = "queued";
      throw error;
    });
  }

  async release(outcome?: Outcome): Promise<void> {
    const reason = outcome && "reason" in outcome ? outcome.reason : undefined;
    const deleted = reason instanceof A2AError && reason.kind === "TaskNotFound";
    // A commit that failed may have made the task all the same.
    const runsAgain =
      (this.#run?.record?.turn?.id === this.#claim.turnId && !deleted) || outcome?.kind === "dropped";
    const inQueue = this.#phase !== "left";
    this.#phase = "left";
    this.#contexts.forget(this);
    this.#endWait?.(reason ?? lost());
    // A failure has been reported, and the ticket will lapse.
    if (inQueue && !runsAgain)
      await this.#contexts.use((contexts) => contexts.leave(this.key, this.ticket)).catch(() => {});
  }

  #wait(): void {
    const { contextWaitMs } = this.#contexts.limits;
    const tooLong = (): void => {
      const problem = `The context was still busy after ${contextWaitMs} ms, which is as long as a message may wait.`;
      this.#endWait?.(overLimit("contextWaitMs", new A2AError("RateLimited", problem, { retryAfter: 1 })));
    };
    const timer = inBackground(setTimeout(tooLong, Math.min(contextWaitMs, LONGEST_TIMER_MS)));
    this.waiting = new Promise((resolve, reject) => {
      this.#endWait = (refusal) => {
        clearTimeout(timer);
        this.#endWait = undefined;
        if (refusal) return reject(refusal);
        this.waiting = undefined;
        resolve();
      };
    });
    this.waiting.catch(() => {});
  }

  #stop(outcome: Outcome): void {
    if (this.#run?.open) this.#run.end(outcome);
    if (this.#run) return;
    this.#verdict = outcome;
    this.#endWait?.("reason" in outcome && outcome.reason);
  }

  #use<T>(action: (contexts: ContextStore) => Promise<T>): Promise<T> {
    return this.#contexts.use(action).catch((error) => dropIfResumable(this.#run as TaskRunView, error));
  }

  /** Says whether the change was made now, and not by an earlier run. */
  async #write(change: Omit<ContextChange, "maxLength">): Promise<boolean> {
    const { contextBytes } = this.#contexts.limits;
    const maxLength = Math.min(contextBytes, Number.MAX_SAFE_INTEGER);
    const outcome = await this.#use((contexts) =>
      contexts.write(this.key, this.ticket, { ...change, maxLength }),
    );
    if (outcome === "full") {
      const problem = `The context would exceed its size limit of ${contextBytes} bytes. Start a new one.`;
      throw overLimit("contextBytes", new A2AError("PayloadTooLarge", problem));
    }
    if (outcome !== "lost") return outcome === "written";
    const error = lost();
    this.#stop(failure(error));
    throw error;
  }
}
