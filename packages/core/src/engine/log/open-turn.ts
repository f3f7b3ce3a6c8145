import type { Artifact } from "@a2a/protocol";
import { isWithdrawal } from "@a2a/protocol/wire";
import type { Format1Step, LogEntry, Pause, SavedRequest, StepEnd, TurnStart } from "./entries.ts";

/** A finished step that wrote an artifact, with what it left there if that has been replaced since. */
export interface StepVersion {
  readonly key: string;
  readonly replaced?: Artifact | undefined;
}

/** What the runs of a turn have done so far, for running it again. A paused turn is stored in snapshots. */
export interface OpenTurn {
  /** The id that its latest message began it under. A recovery does not change it. */
  id: string;
  /** Where its first message is in the history. */
  readonly messageIndex: number;
  /** Whether that message is from the application. */
  readonly outside?: true | undefined;
  request: SavedRequest | undefined;
  recoveries: number;
  /** Its runner gave it up on purpose, so it can be taken over without a doubt. */
  handedOver: boolean;
  /** Set while it waits for a worker: for its first run, or for another after one was cut short. */
  queued?: "first" | "again" | undefined;
  /** For a turn that was queued, the ids that its message was sent without. */
  readonly withoutIds?: ("taskId" | "contextId")[] | undefined;
  readonly steps: StepEnd[];
  readonly format1Steps: Format1Step[];
  /** The artifacts that are not yet final, each with the one of that id that it replaced, if any. */
  readonly artifacts: Map<string, Artifact | undefined>;
  /** For those artifacts, how many of `steps` had ended when each was last begun. */
  readonly begunAt: Map<string, number>;
  /** For those artifacts, the finished steps that wrote each, in order. */
  readonly versions: Map<string, StepVersion[]>;
  readonly memos: Map<string, unknown>;
  /** Its latest pause, with how many of `steps` came before. */
  pause?: Pause & { steps: number };
  /** The keys of all the questions that it has paused at. */
  questionKeys?: string[];
  /** The question that it paused at, until an answer is accepted. */
  question?: Pause["question"] | undefined;
  /** Where the message that is offered as the answer is in the history. */
  answerIndex?: number | undefined;
  /** Set in its place if the question has passed its deadline. */
  timedOut?: true | undefined;
}

export type StoredTurn = Omit<OpenTurn, "artifacts" | "begunAt" | "versions" | "memos"> & {
  artifacts: [string, Artifact | null | undefined][];
  begunAt?: [string, number][];
  versions?: [string, StepVersion[]][];
  memos: [string, unknown][];
};

export const storeTurn = (turn: OpenTurn): StoredTurn => ({
  ...turn,
  steps: [...turn.steps],
  artifacts: [...turn.artifacts],
  begunAt: [...turn.begunAt],
  versions: [...turn.versions].map(([id, versions]) => [id, [...versions]]),
  memos: [...turn.memos],
});

export function restoreTurn(stored: StoredTurn): OpenTurn {
  const turn = {
    ...stored,
    artifacts: new Map(stored.artifacts.map(([id, before]) => [id, before ?? undefined])),
    begunAt: new Map(stored.begunAt),
    versions: new Map(stored.versions),
    memos: new Map(stored.memos),
  };
  // An older snapshot has no versions, so each step's is taken to be the one that is stored.
  if (!stored.versions) for (const step of [...turn.format1Steps, ...turn.steps]) addVersions(turn, step);
  return turn;
}

/** The turn that the message at `messageIndex` begins, or goes on with. */
export function openTurn(
  { id, request, answers, timedOut, outside, queued: start }: TurnStart,
  messageIndex: number,
  paused?: OpenTurn,
): OpenTurn {
  const queued = start && "first";
  if (paused)
    return { ...paused, id, request, queued, recoveries: 0, answerIndex: answers && messageIndex, timedOut };
  return {
    id,
    messageIndex,
    outside,
    request,
    recoveries: 0,
    handedOver: false,
    queued,
    withoutIds: start?.withoutIds,
    steps: [],
    format1Steps: [],
    artifacts: new Map(),
    begunAt: new Map(),
    versions: new Map(),
    memos: new Map(),
  };
}

/** Call it before the entry changes the task, in which `find` looks an artifact up. */
export function applyToTurn(
  turn: OpenTurn,
  entry: LogEntry,
  find: (artifactId: string) => Artifact | undefined,
): void {
  const { turnRecovered, turnHandedOver, artifactUpdate, outsideArtifact, stepEnded, step, paused, memo } =
    entry;
  if (artifactUpdate && !artifactUpdate.append) {
    const { artifactId } = artifactUpdate.artifact;
    turn.begunAt.set(artifactId, turn.steps.length);
    const versions = turn.versions.get(artifactId) ?? [];
    for (let at = versions.length - 1; at >= 0 && !versions[at]?.replaced; at--)
      versions[at] = { key: (versions[at] as StepVersion).key, replaced: find(artifactId) };
    if (isWithdrawal(artifactUpdate.artifact)) forget(turn, artifactId);
    else if (!turn.artifacts.has(artifactId)) turn.artifacts.set(artifactId, find(artifactId));
  }
  if (outsideArtifact !== undefined) forget(turn, outsideArtifact);
  const ended = stepEnded ?? step;
  if (ended) addVersions(turn, ended);
  if (stepEnded) turn.steps.push(stepEnded);
  if (stepEnded && stepEnded.key === turn.question?.key) turn.question = undefined;
  if (step) turn.format1Steps.push(step);
  if (memo) turn.memos.set(memo.key, memo.value);
  if (paused) pause(turn, paused);
  if (turnRecovered?.queued) turn.queued = "again";
  if (entry.turnClaimed) turn.queued = undefined;
  if (turnRecovered || (turnHandedOver && !turn.queued)) {
    if (turnHandedOver !== "stalled") turn.recoveries += turnRecovered ? 1 : -1;
    turn.handedOver = !turnRecovered;
  }
}

function addVersions(turn: OpenTurn, { key, artifactIds, outdated }: StepEnd): void {
  const notCurrent = new Set(outdated);
  for (const id of new Set(artifactIds)) {
    if (notCurrent.has(id) || !turn.artifacts.has(id)) continue;
    const versions = turn.versions.get(id) ?? [];
    versions.push({ key });
    turn.versions.set(id, versions);
  }
}

function forget(turn: OpenTurn, artifactId: string): void {
  turn.artifacts.delete(artifactId);
  turn.versions.delete(artifactId);
}

function pause(turn: OpenTurn, { after, ...paused }: Pause): void {
  // The acts before a pause keep their order as those before a step do.
  turn.steps.push({ key: "", after });
  turn.pause = { ...paused, sent: paused.sent ?? turn.pause?.sent, steps: turn.steps.length };
  if (!turn.question) turn.questionKeys = [...(turn.questionKeys ?? []), paused.question.key];
  turn.question = paused.question;
  // The caller has been asked about these, so no later run may take them back.
  const unfinished = new Set(paused.unfinished);
  for (const id of turn.artifacts.keys()) if (!unfinished.has(id)) forget(turn, id);
  for (const id of turn.begunAt.keys()) if (!turn.artifacts.has(id)) turn.begunAt.delete(id);
}
