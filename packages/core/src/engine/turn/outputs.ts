import { handled } from "../../util/handled.ts";
import type { Description, Output, OutputKind } from "../acts/act-writer.ts";
import { type ChunkWriter, flushAhead, type Gathering } from "../acts/chunk-writer.ts";
import { artifactEntry, type EntrySink } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import type { EarlierRuns } from "../replay/earlier-runs.ts";
import type { Journal } from "../replay/journal.ts";
import { droppedOutput } from "../replay/problems.ts";
import { discarding, noting, resuming } from "../replay/sinks.ts";

/** An output's hold on its artifact. */
interface Claim {
  readonly artifactId: string;
  /** It goes on with a stream that a question cut short. */
  readonly resumes: boolean;
  /** Until then, what an earlier run left under the id is not accounted for. */
  written: boolean;
  /** For a stream, how many results the agent had been given when it opened. */
  readonly since: number | undefined;
}

/** A run's artifacts: which id each gets, whether it is written at all, and which are still being written. */
export class Outputs {
  readonly #sink: EntrySink;
  readonly #earlier: EarlierRuns | undefined;
  /** The writers under way, each with the way to close it if it is pushed to. */
  readonly #open = new Map<ChunkWriter, (() => unknown) | undefined>();
  /** The streams and files under way. */
  readonly #claims = new Set<Claim>();
  readonly #gathering: Gathering;

  constructor(sink: EntrySink, earlier: EarlierRuns | undefined, flushMs: number) {
    this.#gathering = { flushMs, holders: new Set() };
    this.#sink = sink;
    this.#earlier = earlier;
  }

  /** When a stream that reads its own source last had a chunk. */
  get streamedAt(): number {
    let latest = 0;
    for (const [writer, close] of this.#open) if (!close) latest = Math.max(latest, writer.activeAt);
    return latest;
  }

  /** The id for what the agent's function returned, which is written at once. */
  answerId(): string {
    const id = this.#idFor({});
    this.#earlier?.artifacts.keep(id);
    return id;
  }

  /** `track` is given the promise of an output in chunks, and gives the one for the agent. */
  begin(
    journal: Journal,
    kind: OutputKind,
    description: Description,
    track: (act: Promise<void>) => Promise<void>,
  ): Output {
    const act = journal.beginAct(kind);
    const earlier = this.#earlier;
    // What the caller has seen stays as it is, and its id is no longer up for reuse.
    const seen = earlier?.wasSeen(act.position);
    const artifactId = seen ? crypto.randomUUID() : this.#idFor(description);
    const discarded = seen || earlier?.artifacts.isReplacedLater(artifactId, act.position) || false;
    const seenPart = kind === "stream" ? earlier?.artifacts.seenPartOf(artifactId) : undefined;
    const since = kind === "stream" ? earlier?.given.size : undefined;
    const claim: Claim = { artifactId, resumes: seenPart !== undefined, written: discarded, since };
    let sink: EntrySink;
    if (discarded) {
      earlier?.artifacts.keepVersion(artifactId);
      sink = discarding(this.#sink);
      // Outputs are known by their count, which the agent's own I/O can change. A stream may have been empty.
      const label = description.artifactId ?? description.name;
      if (seen && label && !earlier?.artifacts.has(label)) {
        const warn = (): void => journal.warn(droppedOutput(label));
        if (kind === "stream") sink = noting(sink, warn);
        else warn();
      }
    } else {
      sink = noting(seenPart ? resuming(this.#sink, seenPart) : this.#sink, () => {
        claim.written = true;
        journal.writtenIn.set(artifactId, act.scope.prefix);
        earlier?.artifacts.rewrite(artifactId);
      });
    }
    if (kind === "artifact") {
      act.scope.addArtifact(artifactId);
      earlier?.toRepeat.delete(act.key);
      return { artifactId, sink, end: (written) => handled(journal.endAct(act, written as Promise<void>)) };
    }
    let writer: ChunkWriter;
    this.#claims.add(claim);
    return {
      artifactId,
      sink,
      gathering: this.#gathering,
      discarded,
      chunked: (opened, close) => {
        writer = opened;
        this.#open.set(writer, close);
        if (close) act.scope.writers.push(close);
      },
      end: (written) => {
        const finished = written
          .then(() => {
            if (this.#keepIfFed(claim)) journal.writtenIn.set(artifactId, act.scope.prefix);
          })
          .finally(() => {
            this.#open.delete(writer);
            this.#claims.delete(claim);
            if (claim.written || kind === "stream") earlier?.toRepeat.delete(act.key);
            // Only now is it the step's, so that a step which ends first does not keep half a stream.
            if (claim.written) act.scope.addArtifact(artifactId);
            else if (description.artifactId === undefined)
              earlier?.artifacts.giveBack(description.name, artifactId);
          });
        return track(
          journal.endLongAct(
            act,
            finished,
            // A file that was seen is not read again, so one that failed must not count as seen.
            kind === "file",
          ),
        );
      },
    };
  }

  flushAhead(entries: LogEntry[]): void {
    flushAhead(this.#gathering, entries);
  }

  /** Stores what the writers hold, ahead of an ending. */
  close(): void {
    for (const [writer, close] of this.#open) {
      void Promise.resolve(close?.()).catch(() => {});
      writer.flushAtOnce();
    }
  }

  /** The same ahead of a pause. Gives the ids of the artifacts that stay, but that the next run must account for. */
  cutShort(): string[] {
    for (const writer of this.#open.keys()) writer.flushAtOnce();
    for (const claim of this.#claims) this.#keepIfFed(claim);
    const earlier = this.#earlier?.artifacts;
    const ids = [...this.#claims].filter((it) => it.written || it.resumes).map((it) => it.artifactId);
    for (const id of ids) earlier?.keep(id);
    return [...ids, ...(earlier?.unreached ?? [])];
  }

  /** The entries that take back what only an earlier run of the turn wrote. */
  withdrawals(stoppedEarly: boolean): LogEntry[] {
    for (const claim of this.#claims) this.#keepIfFed(claim);
    const undoing = this.#earlier?.artifacts.undo(stoppedEarly) ?? [];
    return undoing.map((artifact) => artifactEntry(this.#sink, artifact));
  }

  /** A step may feed a stream that was opened outside it. When that step is skipped, silence is no reason to withdraw. */
  #keepIfFed(claim: Claim): boolean {
    const { artifactId, written, since } = claim;
    if (written || since === undefined || !this.#earlier?.mayBeOfSkippedStep(artifactId, since)) return false;
    claim.written = true;
    this.#earlier.artifacts.keep(artifactId);
    return true;
  }

  #idFor({ artifactId, name }: Description): string {
    const earlier = this.#earlier?.artifacts;
    if (artifactId === undefined) return earlier?.reuse(name) ?? crypto.randomUUID();
    earlier?.reserve(artifactId);
    return artifactId;
  }
}
