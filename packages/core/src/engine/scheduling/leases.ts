import type { TaskStore, TurnLease } from "../../store/contract.ts";
import { inBackground } from "../../util/timers.ts";
import type { Storage } from "../log/storage.ts";
import type { RunningTurns } from "./running-turns.ts";

/** The longest wait before a renewal that failed is tried again. */
const RETRY_MS = 500;

/** Keeps this process's leases alive, and claims those that others let lapse. */
export class Leases {
  readonly #storage: Storage;
  readonly #leaseMs: number;
  readonly #turns: RunningTurns;
  #renewal: ReturnType<typeof setTimeout> | undefined;
  #troubleAt = Number.NEGATIVE_INFINITY;

  constructor(storage: Storage, leaseMs: number, turns: RunningTurns) {
    this.#storage = storage;
    this.#leaseMs = leaseMs;
    this.#turns = turns;
  }

  /** After an outage every lease has lapsed, and its holder may be healthy and about to renew it. */
  get lapsesAreInDoubt(): boolean {
    return Date.now() - this.#troubleAt < this.#leaseMs;
  }

  get held(): TurnLease[] {
    return this.#turns.runs.flatMap(({ id, taskRun }) =>
      taskRun?.task?.record.head.turnId === id ? [{ key: taskRun.task.key, leaseId: id }] : [],
    );
  }

  /** Renews until no turn runs. */
  keepRenewing(delayMs = this.#leaseMs / 3): void {
    this.#renewal ??= inBackground(setTimeout(() => this.#renew(), delayMs));
  }

  stopRenewing(): void {
    clearTimeout(this.#renewal);
    this.#renewal = undefined;
  }

  claimLapsed(agentId: string, limit: number): Promise<TurnLease[]> {
    return this.#watched((store) => store.claimLapsedLeases(agentId, this.#leaseMs, limit));
  }

  #renew(): void {
    this.#renewal = undefined;
    if (this.#turns.phase === "closed" || this.#turns.runs.length === 0) return;
    const leases = this.held;
    // The next is due whatever becomes of this one, which may hang.
    this.keepRenewing();
    if (leases.length === 0) return;
    this.#watched((store) => store.renewLeases(leases, this.#leaseMs)).catch(() => {
      if (!this.#renewal) return;
      this.stopRenewing();
      this.keepRenewing(Math.min(RETRY_MS, this.#leaseMs / 3));
    });
  }

  async #watched<T>(action: (store: TaskStore) => Promise<T>): Promise<T> {
    const start = Date.now();
    try {
      return await this.#storage.use(action);
    } catch (error) {
      this.#troubleAt = Date.now();
      throw error;
    } finally {
      if (Date.now() - start > this.#leaseMs / 2) this.#troubleAt = Date.now();
    }
  }
}
