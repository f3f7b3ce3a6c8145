import type { Artifact, Part } from "@a2a/protocol";
import type { FileSource } from "../../agent/task.ts";
import { handled } from "../../util/handled.ts";
import { artifactEntry, type EntrySink } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { ChunkWriter, type Gathering, type OpenSource } from "./chunk-writer.ts";
import type { FileWriter, NewFile } from "./files.ts";

/** An artifact's description, with no `artifactId` unless the agent gave one. */
export type Description = Partial<Omit<Artifact, "parts">>;

export type OutputKind = "artifact" | "stream" | "file";

/** An act that adds an output, from its call until `end`. */
export interface Output {
  readonly artifactId: string;
  readonly sink: EntrySink;
  /** Set if what an earlier run wrote stands, so that the sink drops this. */
  readonly discarded?: boolean;
  /** Without it, chunks are written whenever their source pauses. */
  readonly gathering?: Gathering;
  /** Tells of the writer of an output in chunks. One that is pushed to has a way to close it. */
  chunked?(writer: ChunkWriter, close?: () => Promise<void>): void;
  /** Gives the promise that the agent gets. */
  end(written: Promise<unknown>): Promise<void>;
}

/** A `task.writer`, for chunks that have been checked. */
export interface PartsWriter {
  /** The end of a step or a turn closes it too. */
  isClosed(): boolean;
  write(parts: Part[]): Promise<void>;
  close(): Promise<void>;
}

/** Puts acts that have been checked as log entries, for a turn and for a task opened by id alike. */
export abstract class ActWriter {
  abstract status(entry: LogEntry): Promise<void>;

  artifact(description: Description, parts: Part[]): Promise<void> {
    const { artifactId, sink, end } = this.beginOutput("artifact", description);
    return end(sink.write([artifactEntry(sink, { artifactId, ...description, parts })]));
  }

  stream(description: Description, source: Promise<OpenSource>): Promise<void> {
    const { output, writer } = this.#beginChunks(description);
    output.chunked?.(writer);
    return output.end(writer.drain(source));
  }

  writer(description: Description): PartsWriter {
    const { output, writer } = this.#beginChunks(description);
    let closed: Promise<void> | undefined;
    const close = (): Promise<void> => {
      if (!closed) writer.flagLast();
      closed ??= output.end(writer.flush());
      return closed;
    };
    output.chunked?.(writer, close);
    return {
      close,
      isClosed: () => closed !== undefined,
      write(parts) {
        if (!closed) writer.add(parts);
        return handled(writer.room());
      },
    };
  }

  file(description: Description, labels: Omit<Part, "raw">, source: FileSource): Promise<void> {
    const { artifactId, sink, discarded, end } = this.beginOutput("file", description);
    const commit = (part: Part): Promise<void> =>
      sink.write([artifactEntry(sink, { artifactId, ...description, parts: [{ ...part, ...labels }] })]);
    return end(this.addFile({ ...labels, source, sink, discarded, commit }));
  }

  #beginChunks(description: Description): { output: Output; writer: ChunkWriter } {
    const output = this.beginOutput("stream", description);
    const { sink, artifactId, gathering } = output;
    return { output, writer: new ChunkWriter(sink, { artifactId, ...description }, gathering) };
  }

  protected abstract addFile(file: Omit<NewFile, keyof FileWriter>): Promise<void>;

  protected abstract beginOutput(kind: OutputKind, description: Description): Output;
}
