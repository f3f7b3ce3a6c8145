import { afterMicrotasks, laterTask, within } from "../../util/timers.ts";
import { asStored, type EntrySink } from "../log/content.ts";
import type { StepEnd } from "../log/entries.ts";
import { type EarlierRuns, keyName } from "./earlier-runs.ts";
import type { Format1Steps } from "./format-1-steps.ts";
import { ambiguousFormat1Step, ambiguousStep, guessedScopes, otherPath, unverifiedStep } from "./problems.ts";
import { Scope, Scopes } from "./scopes.ts";
import { Sequencer } from "./sequencer.ts";
import { causeOf, type Origin, StepName } from "./step-name.ts";
import { restoreThrow, storeThrow } from "./thrown.ts";

/** A turn, as its journal needs it. */
export interface JournalHost extends EntrySink {
  /** Throws if the turn has been told to stop. */
  throwIfStopped(): void;
  report(error: unknown): void;
  readonly work: { flush(): void };
  readonly context: { answered(key: string): void } | undefined;
  /** Fails the task in a way that the agent cannot catch, because its log does not fit this run. */
  refuseReplay(problem: Error): void;
}

/** Where a call was made, and what led to it. */
interface Place {
  scope: Scope;
  origin: Origin;
}

/** A call of the agent's that is not a step, and so is made again on every run. */
export interface JournaledAct extends Place {
  key: string;
  /** Set if an earlier run saw it finish before some step. */
  position: number | undefined;
}

/** A step or a question, whose end is logged. */
export interface Call extends Place {
  key: string;
  use: StepName;
  logged?: StepEnd | undefined;
  position?: number | undefined;
  format1?: Format1Steps | undefined;
}

/** Thousands of steps start a slice at a time, so that other requests get a turn and garbage dies young. */
const STEPS_AT_A_TIME = 32;

/** How long a stream that is read again keeps its place. It may be waiting for a result that is behind it. */
const STREAM_PATIENCE_MS = 2000;

/** How long a branch that waits for its own I/O has to come to where it was when the turn paused. */
export const LATE_BRANCH_MS = 3000;

async function attempt(
  scopes: Scopes,
  scope: Scope,
  work: () => unknown,
): Promise<{ result: unknown } | { thrown: unknown }> {
  try {
    const result = asStored(await scopes.run(scope, work));
    // A finished step is not run again, so what it began and nobody awaits must finish with it.
    for (const close of scope.writers) await close();
    for (const act of scope.longActs) if (!act.heeded) await act;
    return { result };
  } catch (thrown) {
    await Promise.allSettled(scope.writers.map((close) => close()));
    return { thrown };
  } finally {
    scope.finished = true;
  }
}

const resultOf = ({ threw, result }: StepEnd): Promise<unknown> =>
  threw ? Promise.reject(restoreThrow(threw)) : Promise.resolve(asStored(result));

/**
 * Logs the order in which a turn's steps and acts finish, and on a later run gives them back in that order.
 * Code that depends only on them then takes the same path, however its branches race.
 */
export class Journal {
  readonly sequencer = new Sequencer<Place>();
  /** The scopes of the steps that are at work. */
  readonly working = new Set<Scope>();
  /** The prefix of the scope that last wrote to each artifact in this run. */
  readonly writtenIn = new Map<string, string>();
  /** How many steps wait for their slice. */
  unstarted = 0;
  readonly #host: JournalHost;
  readonly #earlier: EarlierRuns | undefined;
  readonly #scopes = new Scopes();
  /** The acts that have finished since the last step did. The next step's entry names them. */
  #unloggedActs: string[] = [];
  #steps = 0;
  #slice: Promise<void> | undefined;
  #wakeUps = 0;
  #awake = false;
  #warned = false;

  constructor(host: JournalHost, earlier: EarlierRuns | undefined) {
    this.#host = host;
    this.#earlier = earlier;
  }

  /** The scope of the code that is running. */
  get scope(): Scope {
    return this.#scopes.current(this.sequencer.current?.scope);
  }

  get root(): Scope {
    return this.#scopes.root;
  }

  /** The next call was made after the agent woke up anew, though it reaches the journal with the one before. */
  wokeUp(): void {
    this.#wakeUps++;
  }

  beginAct(kind: string): JournaledAct {
    const { scope, origin } = this.#place();
    const key = scope.nextActKey(kind);
    return { scope, origin, key, position: this.#earlier?.positionOf(key) };
  }

  /** For an act of one write, which has just been made. What follows the act counts as following its origin. */
  endAct<T>(act: JournaledAct, written: Promise<T>): Promise<T> {
    if (act.position === undefined) this.#unloggedActs.push(act.key);
    return this.sequencer.deliver(written, act, act.position);
  }

  /** For an act that takes as long as its source does. */
  async endLongAct(
    { key, scope, position }: JournaledAct,
    work: Promise<void>,
    logsOnlySuccess = false,
  ): Promise<void> {
    let toLog = position === undefined;
    const place = { scope, origin: key };
    const ended = work.then(
      () => true,
      () => {
        toLog &&= !logsOnlySuccess;
        return true;
      },
    );
    const inPlace =
      position !== undefined &&
      (await this.sequencer.deliver(within(STREAM_PATIENCE_MS, ended), place, position));
    if (!inPlace) {
      await ended;
      if (toLog) this.#unloggedActs.push(key);
      await this.sequencer.deliver(ended, place, undefined);
    }
    this.#earlier?.given.add(key);
    return work;
  }

  async step(name: string, work: () => unknown): Promise<unknown> {
    const call = this.beginCall("step", name);
    if (call.logged) return this.replay(call, call.logged, resultOf);
    if (++this.#steps % STEPS_AT_A_TIME === 0) this.#slice = Promise.resolve(this.#slice).then(laterTask);
    this.unstarted++;
    // Not awaited, so that a step which waits for its slice holds as little memory as it can.
    return this.#slice ? this.#slice.then(() => this.#runStep(call, work)) : this.#runStep(call, work);
  }

  async #runStep(call: Call, work: () => unknown): Promise<unknown> {
    const inner = new Scope(`${call.key}/`, call.scope);
    let outcome: Awaited<ReturnType<typeof attempt>>;
    this.unstarted--;
    this.working.add(inner);
    try {
      await this.#host.write([]);
      this.#host.throwIfStopped();
      outcome = await attempt(this.#scopes, inner, work);
    } finally {
      this.working.delete(inner);
    }
    // Chunks that are held back would be stored ahead of the step's end.
    if (inner.artifactIds.length > 0) this.#host.work.flush();
    const outdated = inner.artifactIds.filter((id) => !this.writtenIn.get(id)?.startsWith(inner.prefix));
    await this.finish(call, {
      ...("result" in outcome ? outcome : { threw: storeThrow(outcome.thrown) }),
      artifactIds: inner.artifactIds.length > 0 ? [...inner.artifactIds] : undefined,
      outdated: outdated.length > 0 ? outdated : undefined,
    });
    if ("thrown" in outcome) throw outcome.thrown;
    // The stored form is given on the first run too, so that a second run can meet no surprise.
    return asStored(outcome.result);
  }

  /** Finds a step or a question in the log. `replay` must follow if it is there, and else `finish` once it has ended. */
  beginCall(kind: "step" | "question", name: string): Call {
    const { scope, origin } = this.#place();
    const id = keyName(kind, name);
    scope.stepNames ??= new Map();
    const use = scope.stepNames.get(id) ?? new StepName();
    scope.stepNames.set(id, use);
    const key = `${scope.prefix}${use.begin(origin)}:${id}`;
    const call: Call = { key, scope, origin, use };
    const earlier = this.#earlier;
    if (!earlier) return call;

    const logged = earlier.step(key);
    const format1 = kind === "step" ? earlier.format1 : undefined;
    const old = format1?.begin(name, scope, origin);
    const crossed = logged !== undefined && earlier.isOtherBranch(scope.prefix, id, logged, causeOf(origin));
    const certainty = use.judge(origin, logged, earlier.isRepeated(scope.prefix, id), crossed);
    if (certainty === "ambiguous") this.refuse(ambiguousStep(name));
    // A question is also known by its words.
    if (certainty === "unverified" && kind === "step") this.warn(unverifiedStep(name));
    if (logged?.guessed) this.warn(guessedScopes());
    if (logged) return { ...call, format1, logged, position: earlier.positionOf(key) };
    if (old === "ambiguous") this.refuse(ambiguousFormat1Step(name));
    return { ...call, format1, logged: old?.step, position: old?.position };
  }

  /** Gives what `read` makes of a logged call, at its place in the order. */
  async replay(call: Call, logged: StepEnd, read: (logged: StepEnd) => Promise<unknown>): Promise<unknown> {
    for (const id of logged.artifactIds ?? []) {
      this.#earlier?.artifacts.keepVersion(id, logged.key);
      call.scope.addArtifact(id);
    }
    return this.#deliver(call, read(logged)).finally(() => this.#host.context?.answered(call.key));
  }

  /** Logs how a call ended, and resolves at its place in the order. */
  finish(call: Call, end: Omit<StepEnd, "key">): Promise<void> {
    const stepEnded = {
      key: call.key,
      ...end,
      after: this.takeUnloggedActs(),
      cause: causeOf(call.origin),
      racing: call.use.racing || undefined,
      guessed: this.#scopes.guessed || undefined,
    };
    return this.#deliver(call, this.#host.write([{ stepEnded }]));
  }

  /** The acts that have finished since the last entry that named any. */
  takeUnloggedActs(): string[] | undefined {
    return this.#unloggedActs.length > 0 ? this.#unloggedActs.splice(0) : undefined;
  }

  /** Tells `onError`, once in a run. */
  warn(problem: Error): void {
    if (!this.#warned) this.#host.report(problem);
    this.#warned = true;
  }

  refuse(problem: Error): never {
    this.#host.refuseReplay(problem);
    throw problem;
  }

  async #deliver<T>({ key, scope, origin, use, format1, position }: Call, result: Promise<T>): Promise<T> {
    // Acts are known by their count, so those that follow an answer must not overtake those that came before it.
    const before = this.#earlier?.actsBeforeAnswers.get(key);
    const inOrder =
      before && !scope.acts.has(before)
        ? result.finally(() => within(LATE_BRANCH_MS, scope.acts.reach(before)))
        : result;
    try {
      return await this.sequencer.deliver(inOrder, { scope, origin: key }, position);
    } finally {
      if (before && !scope.acts.has(before)) this.warn(otherPath());
      if (before) scope.acts.skip(before);
      this.#earlier?.given.add(key);
      use.end();
      format1?.end(scope, origin, this.#earlier?.step(key) ? undefined : position);
    }
  }

  #place(): Place {
    const { scope } = this;
    const reacting = this.sequencer.current;
    if (reacting?.scope === scope) return reacting;
    if (!this.#awake) {
      this.#awake = true;
      this.#wakeUps++;
      afterMicrotasks(() => {
        this.#awake = false;
      });
    }
    return { scope, origin: this.#wakeUps };
  }
}
