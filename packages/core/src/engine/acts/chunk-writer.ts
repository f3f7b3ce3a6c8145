import type { Artifact, Content, Part, TaskArtifactUpdateEvent } from "@a2a/protocol";
import { endsInHalf } from "../../util/surrogates.ts";
import { nextTask } from "../../util/timers.ts";
import type { EntrySink } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { BUFFER_LENGTH, chunkOf, lengthOf } from "./chunks.ts";

/** How long a source that never waits may keep the event loop from other requests. */
const TIME_SLICE_MS = 8;

/** What `task.stream` reads. */
export interface OpenSource {
  source: AsyncIterable<Content> | Iterable<Content>;
  /** Of a source that is async. */
  iterator: AsyncIterator<Content> | undefined;
}

/** How the chunks of one turn, or of one handle, are gathered into commits. */
export interface Gathering {
  readonly flushMs: number;
  /** The writers that hold chunks, which are to be stored ahead of the next act. */
  readonly holders: Set<ChunkWriter>;
}

/** Keeps `entries` from overtaking chunks that the agent gave before them. */
export function flushAhead({ holders }: Gathering, entries: LogEntry[]): void {
  if (entries[0]?.artifactUpdate?.append) return;
  const writers = [...holders];
  holders.clear();
  for (const writer of writers) writer.flushAtOnce();
}

/**
 * Writes an artifact chunk by chunk. The first chunk waits only for the source to pause, so that a burst is one
 * commit and the last chunk can be flagged without a look ahead. Later ones are gathered until the buffer is full
 * or their time is up.
 */
export class ChunkWriter {
  /** When it was last given a chunk, or was made. */
  activeAt = Date.now();
  readonly #sink: EntrySink;
  readonly #description: Omit<Artifact, "parts">;
  readonly #gathering: Gathering | undefined;
  #buffer: { artifactUpdate: TaskArtifactUpdateEvent }[] = [];
  #bufferedLength = 0;
  #started = false;
  /** The first half of a surrogate pair that ended the last chunk. Alone, it is no text to gRPC or to other languages. */
  #half = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sliceStart = Date.now();
  /** One write at a time, and none after a failed one, so that a failure never leaves a gap. */
  #written: Promise<unknown>;
  #failed = false;

  constructor(sink: EntrySink, description: Omit<Artifact, "parts">, gathering: Gathering | undefined) {
    this.#sink = sink;
    this.#gathering = gathering;
    this.#description = description;
    // The empty write makes the task at once, however long the first chunk takes.
    this.#written = this.#watched(sink.write([]));
  }

  /** Reads a source to its end, or until the task ends. What it gave before it threw is kept. */
  async drain(opened: Promise<OpenSource>): Promise<void> {
    const { source, iterator } = await opened;
    try {
      await this.#written;
    } catch (error) {
      Promise.resolve(iterator?.return?.()).catch(() => {});
      throw error;
    }
    try {
      for await (const content of iterator ? { [Symbol.asyncIterator]: () => iterator } : source) {
        if (this.#failed || !this.#sink.open) return;
        const parts = chunkOf(content);
        // Room is made before the chunk is added, so that the newest one is still here if it proves the last.
        if (parts.length > 0 && this.#bufferedLength >= BUFFER_LENGTH) await this.room();
        this.add(parts);
      }
      this.flagLast();
    } finally {
      await this.flush();
    }
  }

  add(parts: Part[]): void {
    if (parts.length > 0) this.#add(this.#wholeCharacters(parts));
  }

  #wholeCharacters(parts: Part[]): Part[] {
    const [first] = parts;
    if (this.#half) {
      const text = this.#half + (first?.text ?? "");
      parts = first?.text === undefined ? [{ text }, ...parts] : parts.with(0, { ...first, text });
      this.#half = "";
    }
    const last = parts.at(-1);
    if (!last?.text || !endsInHalf(last.text)) return parts;
    this.#half = last.text.slice(-1);
    const text = last.text.slice(0, -1);
    return text ? parts.with(-1, { ...last, text }) : parts.slice(0, -1);
  }

  #add(parts: Part[]): void {
    if (parts.length === 0 || this.#failed) return;
    const { taskId, contextId } = this.#sink;
    const artifactUpdate = this.#started
      ? { taskId, contextId, artifact: { artifactId: this.#description.artifactId, parts }, append: true }
      : { taskId, contextId, artifact: { ...this.#description, parts } };
    if (this.#buffer.push({ artifactUpdate }) === 1) this.#flushLater();
    this.#bufferedLength += lengthOf(parts);
    this.#started = true;
  }

  /** Resolves once the buffer can take more. Rejects if a write has failed. */
  async room(): Promise<void> {
    if (this.#bufferedLength < BUFFER_LENGTH && !this.#failed) return;
    await this.flush();
    if (Date.now() - this.#sliceStart <= TIME_SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#sliceStart = Date.now();
  }

  flagLast(): void {
    if (this.#half || (this.#started && this.#buffer.length === 0)) this.#add([{ text: this.#half }]);
    const last = this.#buffer.at(-1);
    if (last) last.artifactUpdate.lastChunk = true;
  }

  /** Writes the buffer once the write before it is stored. */
  flush(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#written = this.#watched(this.#written.then(() => this.#writeBuffer()));
    return this.#written;
  }

  /** Writes the buffer now, ahead of another act. Only a turn's own sink leaves no gap then. */
  flushAtOnce(): void {
    clearTimeout(this.#timer);
    this.#written = this.#watched(Promise.all([this.#written, this.#writeBuffer()]));
  }

  #flushLater(): void {
    const flushMs = this.#gathering?.flushMs ?? 0;
    this.#gathering?.holders.add(this);
    this.activeAt = Date.now();
    // All writers keep one beat by the clock, so that a store can commit the chunks of many tasks together.
    const delay = flushMs && flushMs - (this.activeAt % flushMs);
    if (this.#started) this.#timer = setTimeout(() => this.flush(), delay);
    else nextTask(() => this.flush());
  }

  #writeBuffer(): Promise<void> | undefined {
    const entries = this.#buffer;
    this.#buffer = [];
    this.#bufferedLength = 0;
    clearTimeout(this.#timer);
    const behind = this.#leaveHolders(entries[0]?.artifactUpdate.append);
    const written = entries.length > 0 ? this.#sink.write(entries) : undefined;
    for (const writer of behind) writer.flushAtOnce();
    return written;
  }

  /** A first chunk has every holder flushed ahead of it. So this takes out, and gives, those that came after it. */
  #leaveHolders(appends: boolean | undefined): ChunkWriter[] {
    const holders = this.#gathering?.holders;
    const all = !appends && holders?.has(this) ? [...holders] : [];
    const behind = all.slice(all.indexOf(this) + 1);
    for (const writer of [this, ...behind]) holders?.delete(writer);
    return behind;
  }

  #watched(written: Promise<unknown>): Promise<unknown> {
    written.catch(() => {
      this.#failed = true;
    });
    return written;
  }
}
