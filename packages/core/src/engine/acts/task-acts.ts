import type { Content, Part, TaskState } from "@a2a/protocol";
import type {
  ArtifactOptions,
  ArtifactWriter,
  FileOptions,
  FileSource,
  TaskActions,
} from "../../agent/task.ts";
import { handled } from "../../util/handled.ts";
import { describeArtifact, type EntrySink, partsFrom, statusEntry } from "../log/content.ts";
import type { ActWriter, Description, PartsWriter } from "./act-writer.ts";
import type { OpenSource } from "./chunk-writer.ts";
import { BUFFER_LENGTH, chunkOf, lengthOf } from "./chunks.ts";
import { isFileSource } from "./files.ts";

type Target = Omit<EntrySink, "write">;
type Chunks = OpenSource["source"];

/**
 * Checks and copies what an agent says, for a turn and for a task opened by id alike. It reads the arguments
 * at the call, because `act` may have to wait for the task engine to load.
 */
export abstract class TaskActs<Writer extends ActWriter> implements TaskActions {
  readonly #task: Target;

  constructor(task: Target) {
    this.#task = task;
  }

  get id(): string {
    return this.#task.taskId;
  }

  working(note?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_WORKING", note);
  }

  requireInput(question?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_INPUT_REQUIRED", question);
  }

  requireAuth(request?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_AUTH_REQUIRED", request);
  }

  complete(note?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_COMPLETED", note);
  }

  fail(reason?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_FAILED", reason);
  }

  reject(reason?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_REJECTED", reason);
  }

  artifact(options: ArtifactOptions, content: Content): Promise<void> {
    const parts = partsFrom(content);
    if (parts.length === 0 || typeof options !== "object")
      throw new TypeError("An artifact needs content, after its options: task.artifact({ name }, content).");
    const description = describe(options);
    return this.act((acts) => acts.artifact(description, parts));
  }

  stream(options: ArtifactOptions, chunks: Chunks): Promise<void> {
    const source = Object(chunks);
    if (typeof options !== "object" || !(Symbol.asyncIterator in source || Symbol.iterator in source)) {
      throw new TypeError("A stream needs an iterable, after its options: task.stream({ name }, chunks).");
    }
    holdErrors(source);
    const description = describe(options);
    const opened = handled(open(chunks));
    return this.act((acts) => acts.stream(description, opened));
  }

  writer(options: ArtifactOptions = {}): ArtifactWriter {
    if (typeof options !== "object") throw new TypeError("A writer takes options: task.writer({ name }).");
    const description = describe(options);
    let writer: PartsWriter | undefined;
    let closed = false;
    let heldLength = 0;
    void this.act((acts) => {
      writer = acts.writer(description);
      return Promise.resolve();
    });
    return {
      write: (content) => {
        closed ||= writer?.isClosed() === true;
        // Tokens that come after the task has ended are dropped, as any other act then is.
        if (closed && this.#task.open) throw new TypeError("The writer is closed.");
        const parts = closed ? [] : chunkOf(content);
        const room = this.act(() => (writer as PartsWriter).write(parts));
        if (writer) return room;
        // A write that has room never waits, or a later run would call its steps in another order.
        heldLength += lengthOf(parts);
        return heldLength < BUFFER_LENGTH ? Promise.resolve() : room;
      },
      close: () => {
        closed = true;
        return this.act(() => (writer as PartsWriter).close());
      },
    };
  }

  file(options: FileOptions, source: FileSource): Promise<void> {
    if (typeof options !== "object" || !isFileSource(source)) {
      throw new TypeError(
        "A file needs bytes, a Blob or a stream, after its options: task.file({ filename }, bytes).",
      );
    }
    holdErrors(source);
    const {
      filename = (source as Partial<File>).name,
      mediaType = (source as Partial<Blob>).type || undefined,
    } = options;
    const { raw: _, ...labels } = partsFrom({ raw: "", filename, mediaType })[0] as Part;
    const description = describe({ name: filename, ...options });
    return this.act((acts) => acts.file(description, labels, source));
  }

  protected setStatus(state: TaskState, note?: Content): Promise<void> {
    const entry = statusEntry(this.#task, state, note);
    return this.act((acts) => acts.status(entry));
  }

  /** Carries acts out in the order of their calls. */
  protected abstract act<T>(act: (acts: Writer) => Promise<T>): Promise<T>;
}

/** Takes the iterator now, since a source of events, such as readline, drops those that come before it. */
async function open(source: Chunks): Promise<OpenSource> {
  return { source, iterator: (source as Partial<AsyncIterable<Content>>)[Symbol.asyncIterator]?.() };
}

/** A Node stream that fails before it is read, and so has no listener, ends the process. Its reader is still given the error. */
function holdErrors(source: object): void {
  if ("on" in source && typeof source.on === "function") source.on("error", () => {});
}

function describe(options: ArtifactOptions): Description {
  const { artifactId, ...description } = describeArtifact(options, options.artifactId ?? "unnamed");
  return options.artifactId == null ? description : { artifactId, ...description };
}
