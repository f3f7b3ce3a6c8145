import type { StepEnd } from "../log/entries.ts";

/**
 * What led to a call: the key of the step or stream whose result the agent was reacting to, or else a
 * number for the wake-up, by a timer or I/O of the agent's own, in which it was made.
 */
export type Origin = string | number;

export const causeOf = (origin: Origin): string | undefined =>
  typeof origin === "string" ? origin : undefined;

/** A call's key, and those of the steps that it is inside. */
export const enclosingKeys = (key: string): string[] =>
  [...key.matchAll(/\d+:\??"(?:[^"\\]|\\.)*"/gs)].map((part) => key.slice(0, part.index + part[0].length));

/** How sure it is that a logged result belongs to the call that is given it. */
type Certainty = "sure" | "unverified" | "ambiguous";

/**
 * The steps of one name in one scope. They are told apart by the order of their calls, which is the same
 * on every run if it depends only on logged results. This watches for signs that it depends on more.
 */
export class StepName {
  /** Some of them ran side by side, after different wake-ups. */
  racing = false;
  #count = 0;
  #running = 0;
  #wakeUp: number | undefined;
  #replayed = false;
  #unverified = false;
  #crossed = false;

  /** Notes a call, and gives its count. */
  begin(origin: Origin): number {
    if (typeof origin === "number") {
      if (this.#wakeUp !== undefined && this.#wakeUp !== origin) {
        this.#unverified = true;
        this.racing ||= this.#running > 0;
      }
      this.#wakeUp = origin;
    }
    this.#running++;
    return ++this.#count;
  }

  end(): void {
    this.#running--;
  }

  /**
   * Judges the latest call. `repeated` says whether the log has another step of this name, and `crossed`
   * whether `logged` seems to be another branch's.
   */
  judge(origin: Origin, logged: StepEnd | undefined, repeated: boolean, crossed: boolean): Certainty {
    this.#replayed ||= logged !== undefined;
    if (!this.#replayed) return "sure";
    if (logged?.racing || (logged && this.racing)) return "ambiguous";
    this.#crossed ||= crossed;
    this.#unverified ||= logged !== undefined && logged.cause !== causeOf(origin);
    // A name that is used once needs no order, so a deploy may move its step.
    if (!repeated && this.#count === 1) return "sure";
    if (this.#crossed) return "ambiguous";
    return this.#unverified ? "unverified" : "sure";
  }
}
