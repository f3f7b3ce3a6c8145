import type { StreamResponse, Task, TaskState } from "@a2a/protocol";
import type { Reservation } from "../../memory/budget.ts";
import { sizeOf } from "../../memory/size-of.ts";
import { Lifetime } from "../../util/lifetime.ts";
import { isEvent, type LogEntry, type Serialized, serialize, stateSetBy } from "../log/entries.ts";
import { withHistory } from "../log/record.ts";
import type { Feed, FeedEvent } from "./feed.ts";
import type { LiveTask } from "./live-task.ts";
import { PAGE_LENGTH } from "./recent-entries.ts";
import type { SharedCopies } from "./shared-copies.ts";

export interface FeedOptions {
  endsAt(state: TaskState): boolean;
  historyLength?: number | undefined;
  /** The task as its first entry has it, to start from there and not from the present. */
  created?: Task | undefined;
  /** Whether it may be refused for want of memory, which a call that has had its effect may not. */
  refusable?: boolean;
}

const LARGE = 2 * PAGE_LENGTH;

const largeEvent = (value: StreamResponse): FeedEvent => ({
  value,
  large: true,
  get json() {
    return JSON.stringify(value);
  },
});

const lengthOf = (page: readonly Serialized<LogEntry>[]): number =>
  page.reduce((length, { json }) => length + json.length, 0);

/**
 * A snapshot, then the log after it. It holds its place in the log and the batch that is being written,
 * and a large batch is shared. So a reader that stalls has no copy of its own and delays nobody.
 */
export class TaskFeed implements Feed {
  readonly #task: LiveTask;
  readonly #copies: SharedCopies;
  readonly #options: FeedOptions;
  readonly #lifetime = new Lifetime();
  /** Holds what the batch that was last given shares with other readers. */
  #batch: Lifetime | undefined;
  #snapshot: FeedEvent | undefined;
  #version: number;
  #atEnd = false;
  #resume: (() => void) | undefined;

  constructor(task: LiveTask, copies: SharedCopies, { created, ...options }: FeedOptions) {
    this.#task = task;
    this.#copies = copies;
    this.#options = options;
    this.#version = created ? 1 : task.record.version;
    this.#snapshot = this.#takeSnapshot(created);
    task.keepFor(this.#lifetime).listen(() => this.#resume?.(), this.#lifetime);
    task.recent.keepFor(() => task.record.version - this.#version, this.#lifetime);
  }

  async next(): Promise<FeedEvent[] | undefined> {
    const task = this.#task;
    const events: FeedEvent[] = [];
    if (this.#snapshot) {
      this.#take(this.#snapshot, events);
      this.#snapshot = undefined;
    } else this.#releaseBatch();
    while (!this.#atEnd) {
      if (this.#version < task.record.version) {
        for (const entry of await this.#nextPage()) {
          if (this.#atEnd) break;
          this.#version++;
          if (isEvent(entry.value)) this.#take(entry, events);
        }
      } else if (events.length === 0) {
        if (task.failure) throw task.failure;
        await new Promise<void>((resolve) => {
          this.#resume = resolve;
        });
      }
      if (events.length > 0) return events;
      this.#releaseBatch();
    }
    return events.length > 0 ? events : undefined;
  }

  close(): void {
    this.#end();
    this.#snapshot = undefined;
    this.#releaseBatch();
    this.#resume?.();
  }

  #end(): void {
    this.#atEnd = true;
    this.#lifetime.close();
  }

  #take(event: FeedEvent, events: FeedEvent[]): void {
    events.push(event);
    const state = stateSetBy(event.value);
    if (state && this.#options.endsAt(state)) this.#end();
  }

  #takeSnapshot(created: Task | undefined): FeedEvent {
    const { historyLength, refusable } = this.#options;
    const { record } = this.#task;
    const view = (): StreamResponse => ({
      task: created ? withHistory(created, historyLength) : record.view(historyLength),
    });
    if (record.bytes <= LARGE) return serialize(view());
    return this.#share(`snapshot ${historyLength}`, (memory) => {
      const event = view();
      const bytes = sizeOf(event);
      if (refusable) memory.admit(bytes);
      else memory.charge(bytes);
      return largeEvent(event);
    });
  }

  #nextPage(): Serialized<LogEntry>[] | Promise<Serialized<LogEntry>[]> {
    const task = this.#task;
    const version = this.#version;
    const recent = task.recent.last(task.record.version - version);
    if (recent && lengthOf(recent) <= LARGE) return recent;
    return this.#share("page", () => recent ?? task.read(version));
  }

  #share<T>(name: string, make: (memory: Reservation) => T): T {
    this.#batch ??= new Lifetime();
    return this.#copies.get(`${name} ${this.#version} ${this.#task.key.id}`, this.#batch, make);
  }

  #releaseBatch(): void {
    this.#batch?.close();
    this.#batch = undefined;
  }
}
