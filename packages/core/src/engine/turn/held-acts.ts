import { handled } from "../../util/handled.ts";
import { afterMicrotasks } from "../../util/timers.ts";
import type { TaskRun } from "./task-run.ts";

/** The promise of an act that has yet to be carried out. It heeds the act's own promise only if the agent heeds it. */
class HeldAct<T> extends Promise<T> {
  heeded = false;
  #follow: (() => void) | undefined;

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  /** `follow` settles this promise as the act's does. */
  carriedOut(follow: () => void): void {
    if (this.heeded) follow();
    else this.#follow = follow;
  }

  // biome-ignore lint/suspicious/noThenProperty: `await` calls this, which is how it is noticed.
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    if (!this.heeded) this.#follow?.();
    this.heeded = true;
    return super.then(onValue, onError);
  }
}

/** The acts that a run makes while the task engine loads. They are carried out in order once it has. */
export class HeldActs {
  /** Set until all have been carried out. It never rejects. */
  pending: Promise<void> | undefined;
  readonly #loading: Promise<TaskRun>;
  readonly #fail: (error: unknown) => void;
  #awake = false;

  /** `fail` is given what would have been thrown at the agent, if the agent does not wait for it. */
  constructor(loading: Promise<TaskRun>, fail: (error: unknown) => void) {
    this.#loading = loading;
    this.#fail = fail;
  }

  hold<T>(act: (run: TaskRun) => Promise<T>): Promise<T> {
    // Replay must know which calls a timer or I/O of the agent's own lay between.
    const wokeUp = this.pending && !this.#awake;
    this.#awake = true;
    afterMicrotasks(() => {
      this.#awake = false;
    });
    let settle: (result: Promise<T>) => void;
    const held = new HeldAct<T>((resolve, reject) => {
      settle = (result) => result.then(resolve, reject);
    });
    const carryOut = (work: () => Promise<T>): void => {
      if (this.pending === pending) this.pending = undefined;
      let result: Promise<T>;
      try {
        result = work();
      } catch (error) {
        result = handled(Promise.reject(error));
        if (!held.heeded) this.#fail(error);
      }
      held.carriedOut(() => settle(result));
    };
    // A reaction for each act, so that each keeps the async context of its call.
    const pending: Promise<void> = this.#loading.then(
      (run) => {
        if (wokeUp) run.work.journal.wokeUp();
        carryOut(() => act(run));
        if (!this.pending && !this.#awake) run.work.journal.wokeUp();
      },
      (error) =>
        carryOut(() => {
          throw error;
        }),
    );
    this.pending = pending;
    return held;
  }
}
