import type { Task } from "@a2a/protocol";
import type { StepEnd } from "../log/entries.ts";
import type { OpenTurn } from "../log/open-turn.ts";
import type { Counts } from "./act-counts.ts";
import { EarlierArtifacts } from "./earlier-artifacts.ts";
import { Format1Steps } from "./format-1-steps.ts";
import { enclosingKeys } from "./step-name.ts";

/** A step's name as its key has it. A question's has a mark, so that the two never share a count. */
export const keyName = (kind: "step" | "question", name: string): string =>
  `${kind === "question" ? "?" : ""}${JSON.stringify(name)}`;

/** Splits a step's key into its count and the rest. */
const KEY = /^((?:\d+:"(?:[^"\\]|\\.)*"\/)*)(\d+)(:.*)$/s;

const OUTPUT_KEY = /:(?:artifact|stream|file)$/;

/** For each question that the turn paused at, and each step around one, the acts of its scope that came before its end. */
function actsBeforeAnswers({ steps, questionKeys = [] }: OpenTurn): Map<string, Counts> {
  const before = new Map<string, Counts>();
  const prefixes = new Map<string, string>();
  for (const question of questionKeys) {
    enclosingKeys(question).forEach(
      (key, at, keys) => void prefixes.set(key, at > 0 ? `${keys[at - 1]}/` : ""),
    );
  }
  if (prefixes.size === 0) return before;
  const counts = new Map([...prefixes.values()].map((prefix) => [prefix, {} as Record<string, number>]));
  const note = (key: string): void => void before.set(key, { ...counts.get(prefixes.get(key) as string) });
  for (const { key, after = [] } of steps) {
    for (const act of after) {
      const start = act.lastIndexOf("/") + 1;
      const [count, kind = ""] = act.slice(start).split(":");
      const ofScope = counts.get(act.slice(0, start));
      if (ofScope) ofScope[kind] = Math.max(ofScope[kind] ?? 0, Number(count));
    }
    if (prefixes.has(key)) note(key);
  }
  for (const key of prefixes.keys()) if (!before.has(key)) note(key);
  return before;
}

/** What the log holds of a turn that runs again, ready to be looked up. A first run has none. */
export class EarlierRuns {
  readonly artifacts: EarlierArtifacts;
  readonly format1: Format1Steps | undefined;
  readonly actsBeforeAnswers: ReadonlyMap<string, Counts>;
  /** The steps and streams whose results this run has given to the agent. */
  readonly given = new Set<string>();
  /** The outputs that a run finished before a crash, and this one has not. A pause must not count them as seen. */
  readonly toRepeat = new Set<string>();
  readonly #steps = new Map<string, StepEnd>();
  /** Where each step and act came in the order in which the agent saw them finish. */
  readonly #positions = new Map<string, number>();
  /** These two hold the key of a name's first step. */
  readonly #repeatedNames = new Set<string>();
  readonly #parallelNames = new Set<string>();
  readonly #log: readonly StepEnd[];
  readonly #begunAt: ReadonlyMap<string, number>;
  #seenBefore = 0;
  /** The positions before the pause whose outputs the caller lacks. */
  readonly #unseen: ReadonlySet<number | undefined>;

  constructor(turn: OpenTurn, task: Readonly<Task>) {
    this.#log = [...turn.steps];
    this.#begunAt = new Map(turn.begunAt);
    const ofSteps = new Map<string, number>();
    let position = 0;
    for (const { artifactIds } of turn.format1Steps) {
      for (const id of artifactIds) ofSteps.set(id, position);
      position++;
    }
    for (const [index, step] of turn.steps.entries()) {
      for (const key of step.after ?? []) this.#positions.set(key, position++);
      const outdated = new Set(step.outdated);
      for (const id of step.artifactIds ?? []) if (!outdated.has(id)) ofSteps.set(id, position);
      this.#positions.set(step.key, position++);
      this.#steps.set(step.key, step);
      if (index + 1 === turn.pause?.steps) this.#seenBefore = position;
    }
    this.#unseen = new Set(turn.pause?.redo?.map((key) => this.#positions.get(key)));
    for (const [key, at] of this.#positions) {
      if (this.wasSeen(at) || !OUTPUT_KEY.test(key)) continue;
      if (!enclosingKeys(key).some((step) => this.#steps.has(step))) this.toRepeat.add(key);
    }
    for (const { key, cause } of turn.steps) {
      const [, prefix, count = "1", name] = KEY.exec(key) ?? [];
      if (count === "1") continue;
      this.#repeatedNames.add(`${prefix}1${name}`);
      const before = this.#steps.get(`${prefix}${Number(count) - 1}${name}`);
      // It was called before the one ahead of it had ended, and not together with it.
      if (before && before.cause !== cause && this.#precedes(cause ?? key, before.key))
        this.#parallelNames.add(`${prefix}1${name}`);
    }
    this.actsBeforeAnswers = actsBeforeAnswers(turn);
    this.artifacts = new EarlierArtifacts(turn, task, ofSteps);
    this.format1 = turn.format1Steps.length > 0 ? new Format1Steps(turn.format1Steps) : undefined;
  }

  step(key: string): StepEnd | undefined {
    return this.#steps.get(key);
  }

  positionOf(key: string): number | undefined {
    return this.#positions.get(key);
  }

  /** Whether the act at this position came before a question, so that the caller has seen it. */
  wasSeen(position: number | undefined): boolean {
    return position !== undefined && position < this.#seenBefore && !this.#unseen.has(position);
  }

  /**
   * Whether this artifact may hold the words of a skipped step: one that ended after the artifact began, and whose
   * result is not among the first `since` of `given`.
   */
  mayBeOfSkippedStep(artifactId: string, since: number): boolean {
    const begunAt = this.#begunAt.get(artifactId);
    if (begunAt === undefined) return false;
    const given = new Set([...this.given].slice(since));
    return this.#log
      .slice(begunAt)
      .some(({ key }) => given.has(key) && !KEY.exec(key)?.[3]?.startsWith(":?"));
  }

  /** Whether the log shows that a scope used this `keyName` more than once. */
  isRepeated(prefix: string, name: string): boolean {
    return this.#repeatedNames.has(`${prefix}1:${name}`);
  }

  /**
   * Whether `logged` seems to be the result of another branch than the one that `cause` led here. That the
   * causes differ is not enough: after `Promise.all`, the cause is whichever result came last.
   */
  isOtherBranch(prefix: string, name: string, logged: StepEnd, cause: string | undefined): boolean {
    return (
      logged.cause !== cause &&
      (this.#parallelNames.has(`${prefix}1:${name}`) ||
        (logged.cause !== undefined && !this.given.has(logged.cause)) ||
        (cause !== undefined && this.#precedes(logged.key, cause)))
    );
  }

  #precedes(first: string, second: string): boolean {
    return (this.#positions.get(first) ?? Infinity) < (this.#positions.get(second) ?? -1);
  }
}
