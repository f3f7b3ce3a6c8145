import type { Artifact, Part, Task } from "@a2a/protocol";
import { withdrawal } from "@a2a/protocol/wire";
import type { OpenTurn, StepVersion } from "../log/open-turn.ts";
import { enclosingKeys } from "./step-name.ts";

/** The form of the ids that the SDK makes up. An agent may yet write to any other. */
const MADE_UP_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The artifacts of a turn's earlier runs. Each is kept, written again in place, or withdrawn. */
export class EarlierArtifacts {
  /** Those that this run has not accounted for, each with what was there before the turn. */
  readonly #left: Map<string, Artifact | undefined>;
  /** Those of finished steps, with the position of the last step that wrote each. */
  readonly #ofSteps: ReadonlyMap<string, number>;
  readonly #versions: ReadonlyMap<string, readonly StepVersion[]>;
  /** For each artifact and step, the latest version that is the step's own, or that of a step inside it. */
  readonly #versionOf = new Map<string, Map<string, number>>();
  /** For each artifact, the latest of its versions whose step this run has come to. */
  readonly #reached = new Map<string, number>();
  /** The ids that this run may take over, by name, the next one last. */
  readonly #reusable = new Map<string | undefined, string[]>();
  /** The ids that the agent has named in this run. */
  readonly #reserved = new Set<string>();
  /** Those whose streams a question cut short, as the caller has them. */
  readonly #unfinished = new Map<string, Artifact>();
  /** The ids and names of all the task's artifacts. */
  readonly #labels = new Set<string | undefined>();

  constructor(turn: OpenTurn, task: Readonly<Task>, ofSteps: ReadonlyMap<string, number>) {
    this.#left = new Map(turn.artifacts);
    this.#ofSteps = ofSteps;
    this.#versions = new Map([...turn.versions].map(([id, versions]) => [id, [...versions]]));
    for (const [id, versions] of turn.versions) {
      const ofStep = new Map<string, number>();
      for (const [at, { key }] of versions.entries())
        for (const step of [key, ...enclosingKeys(key)]) ofStep.set(step, at);
      this.#versionOf.set(id, ofStep);
    }
    const unfinished = new Set(turn.pause?.unfinished);
    for (const artifact of task.artifacts?.toReversed() ?? []) {
      const { artifactId, name } = artifact;
      this.#labels.add(artifactId).add(name);
      if (unfinished.has(artifactId)) this.#unfinished.set(artifactId, artifact);
      if (!this.#left.has(artifactId) || this.#left.get(artifactId) || ofSteps.has(artifactId)) continue;
      if (!MADE_UP_ID.test(artifactId)) continue;
      const ids = this.#reusable.get(name) ?? [];
      ids.push(artifactId);
      this.#reusable.set(name, ids);
    }
  }

  /** The id of an artifact that one of this name is to replace, if there is one. That one is left until `keep`. */
  reuse(name: string | undefined): string | undefined {
    const ids = this.#reusable.get(name) ?? [];
    let id = ids.pop();
    while (id !== undefined && (!this.#left.has(id) || this.#reserved.has(id))) id = ids.pop();
    return id;
  }

  /** Keeps `reuse` from giving an id that the agent has named. */
  reserve(id: string): void {
    this.#reserved.add(id);
  }

  /** Undoes `reuse`, for an output that wrote nothing. */
  giveBack(name: string | undefined, id: string): void {
    this.#reusable.get(name)?.push(id);
  }

  /** What the caller already has of a stream that is written again, if a question cut it short. */
  seenPartOf(id: string): readonly Part[] | undefined {
    return this.#unfinished.get(id)?.parts;
  }

  keep(id: string): void {
    this.#left.delete(id);
  }

  /** Keeps the version of a step that is skipped, or else of the last step. `undo` puts it back if it was replaced. */
  keepVersion(id: string, stepKey?: string): void {
    const key = stepKey ?? this.#versions.get(id)?.at(-1)?.key ?? "";
    const at = this.#versionOf.get(id)?.get(key) ?? -1;
    if (at > (this.#reached.get(id) ?? -1)) this.#reached.set(id, at);
  }

  /** This run has written to it, so no later stream can go on from what the caller had. */
  rewrite(id: string): void {
    this.keep(id);
    this.#unfinished.delete(id);
  }

  /** Whether the task has an artifact with this id or name. */
  has(label: string): boolean {
    return this.#labels.has(label);
  }

  keepAll(prefix: string): void {
    for (const id of this.#left.keys()) if (id.startsWith(prefix)) this.#left.delete(id);
  }

  /** Whether a step that will not run again replaced this artifact after the act at `position` wrote it. */
  isReplacedLater(id: string, position: number | undefined): boolean {
    return position !== undefined && (this.#ofSteps.get(id) ?? -1) > position;
  }

  /** Those of the finished steps that this run has not come to. */
  get unreached(): string[] {
    return [...this.#left.keys()].filter(
      (id) => (this.#reached.get(id) ?? -1) < (this.#versions.get(id)?.length ?? 0) - 1,
    );
  }

  /**
   * What undoes those that are left. A run that failed or paused may not have come to its finished steps,
   * so it undoes only what no step finished.
   */
  undo(stoppedEarly: boolean): Artifact[] {
    return [...this.#left].flatMap(([id, before]) => {
      const at = stoppedEarly ? -1 : this.#reached.get(id);
      const version = at === undefined ? undefined : this.#versions.get(id)?.at(at);
      return version ? (version.replaced ?? []) : (before ?? withdrawal(id));
    });
  }
}
