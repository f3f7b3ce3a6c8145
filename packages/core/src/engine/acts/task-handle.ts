import { type Content, isTerminal, type Message, type Task } from "@a2a/protocol";
import type { Agent } from "../../agent/define-agent.ts";
import type { TaskHandle } from "../../agent/task.ts";
import type { ErrorHandler } from "../../failures.ts";
import type { TaskKey } from "../../store/contract.ts";
import { copyJson } from "../../util/copy-json.ts";
import { scoped } from "../../util/lifetime.ts";
import type { LiveTask } from "../live/live-task.ts";
import type { LiveTasks } from "../live/live-tasks.ts";
import { type EntrySink, partsFrom } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import type { Head } from "../log/head.ts";
import { isStoreFailure, type Storage, taskNotFound } from "../log/storage.ts";
import { ActWriter, type Description, type Output } from "./act-writer.ts";
import { flushAhead, type Gathering } from "./chunk-writer.ts";
import type { FileHost, FileWriter, NewFile } from "./files.ts";
import { Act } from "./long-acts.ts";
import { checkAnswer, completes } from "./output-check.ts";
import { TaskActs } from "./task-acts.ts";

interface HandleHost {
  readonly agent: Agent;
  readonly tasks: LiveTasks;
  readonly storage: Storage;
  readonly report: ErrorHandler;
  readonly files: FileHost;
  readonly flushMs: number;
}

/** Begins a turn for a message of the application's. */
type Send = (message: Message, locals: Record<string, unknown> | undefined) => Promise<void>;

/** While a turn runs, an artifact from outside it is marked, so that a second run of the turn leaves it alone. */
function planFor(entries: LogEntry[], { state, turnId }: Head): LogEntry[] {
  if (isTerminal(state)) return [];
  const update = entries[0]?.artifactUpdate;
  return turnId && update && !update.append
    ? [...entries, { outsideArtifact: update.artifact.artifactId }]
    : entries;
}

/** Opens the task for each write. */
class HandleWriter extends ActWriter implements EntrySink {
  readonly taskId: string;
  readonly contextId: string;
  open = true;
  readonly #gathering: Gathering;
  readonly #host: HandleHost;
  readonly #key: TaskKey;
  /** Shared by the writes that are made while the task is being opened, which keeps them in order. */
  #opening: Promise<LiveTask> | undefined;

  constructor(host: HandleHost, key: TaskKey, contextId: string) {
    super();
    this.taskId = key.id;
    this.contextId = contextId;
    this.#gathering = { flushMs: host.flushMs, holders: new Set() };
    this.#host = host;
    this.#key = key;
  }

  write(entries: LogEntry[]): Promise<void> {
    flushAhead(this.#gathering, entries);
    return scoped(async (lifetime) => {
      this.#opening ??= this.#host.tasks.open(this.#key, lifetime).finally(() => {
        this.#opening = undefined;
      });
      const task = (await this.#opening).keepFor(lifetime);
      const { output } = this.#host.agent;
      if (output && completes(entries)) {
        await task.stored();
        if (!isTerminal(task.record.head.state)) await checkAnswer(output, task.record.task, entries);
      }
      await task.write({ plan: (head) => planFor(entries, head) });
      this.open = !isTerminal(task.record.head.state);
    });
  }

  status(entry: LogEntry): Promise<void> {
    return this.reportUnheeded(this.write([entry]));
  }

  protected addFile(file: Omit<NewFile, keyof FileWriter>): Promise<void> {
    return this.#host.files.add({ ...file, key: this.#key });
  }

  protected beginOutput(_kind: string, { artifactId = crypto.randomUUID() }: Description): Output {
    return {
      artifactId,
      sink: this,
      gathering: this.#gathering,
      end: (written) => this.reportUnheeded(written.then(() => {})),
    };
  }

  reportUnheeded(work: Promise<void>): Promise<void> {
    return Act.of("handler.task", work, ({ failed, heeded }) => {
      if (failed && !heeded && !isStoreFailure(failed.error))
        this.#host.report(failed.error, { taskId: this.taskId });
    });
  }
}

/** A task opened by id. It needs no lease and no closing. */
export class OpenedTask extends TaskActs<HandleWriter> implements TaskHandle {
  readonly #host: HandleHost;
  readonly #key: TaskKey;
  readonly #writer: HandleWriter;
  readonly #send: Send;

  constructor(host: HandleHost, key: TaskKey, contextId: string, send: Send) {
    const writer = new HandleWriter(host, key, contextId);
    super(writer);
    this.#host = host;
    this.#key = key;
    this.#writer = writer;
    this.#send = send;
  }

  async get(): Promise<Task> {
    return this.#host.files.show(this.#key, copyJson(await this.#host.tasks.view(this.#key)));
  }

  resume(content: Content, { locals }: { locals?: Record<string, unknown> } = {}): Promise<void> {
    const parts = partsFrom(content);
    if (parts.length === 0)
      throw new TypeError("resume needs content, which is the message of the new turn.");
    const message: Message = { messageId: crypto.randomUUID(), role: "ROLE_USER", taskId: this.id, parts };
    return this.#writer.reportUnheeded(this.#send(message, locals));
  }

  cancel(reason?: Content): Promise<void> {
    return this.setStatus("TASK_STATE_CANCELED", reason);
  }

  delete(): Promise<void> {
    const { tasks, storage } = this.#host;
    const deleted = tasks.use(this.#key, async (task) => {
      await storage.use((store) => store.delete(this.#key), this.id);
      task.fail(taskNotFound());
    });
    return this.#writer.reportUnheeded(deleted);
  }

  protected act<T>(act: (acts: HandleWriter) => Promise<T>): Promise<T> {
    return act(this.#writer);
  }
}
