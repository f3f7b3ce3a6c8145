import type { TurnContext } from "../agent/context.ts";
import type { LogEntry } from "../engine/log/entries.ts";
import type { JournaledAct } from "../engine/replay/journal.ts";
import { enclosingKeys } from "../engine/replay/step-name.ts";
import type { TaskRunView } from "../engine/turn/host.ts";
import { RECEIPT_MS } from "../limits.ts";
import type { ContextChange } from "../store/contexts.ts";
import { copyJson } from "../util/copy-json.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { handled } from "../util/handled.ts";
import { ItemReader, type ReadPage } from "./item-reader.ts";
import { StateMover } from "./state-mover.ts";

interface Access {
  read: ReadPage;
  write(change: Omit<ContextChange, "maxLength">): Promise<boolean>;
}

/** A read is remembered by where it ended for as long as the turn holds the context unchanged, and else whole. */
type Read = { upTo: number } | { items: unknown[] };

// The keys of the memos, beside those of the reads.
const START = "context";
const END_AT_PAUSE = "context end";
const behindAt = (turnId: string): string => `context behind ${turnId}`;
const afterAnswer = (questionKey: string): string => `context after ${questionKey}`;

function toJson(item: unknown, index: number): string {
  const json = JSON.stringify(item);
  if (json === undefined)
    throw new TypeError(`A context's items are JSON, and item ${index} is ${typeof item}.`);
  return json;
}

/**
 * A turn's `context`. A turn that runs again reads what it first read, from memos in its task's log, and
 * its repeated writes are dropped: by the journal if they came before a question, and else by their receipts.
 */
export class ContextMemory {
  readonly context: TurnContext;
  /** What the receipts of its writes are named after. The same on every run, and for a repeat of its message. */
  readonly writer: string;
  wrote = false;
  readonly #run: TaskRunView;
  readonly #access: Access;
  readonly #reader: ItemReader;
  readonly #memos: ReadonlyMap<string, unknown> | undefined;
  /** Memos that only a pause will need, if one comes. */
  readonly #unstored: LogEntry[] = [];
  readonly #readsByPosition: { act: JournaledAct; upTo: number; limit: number }[] = [];
  readonly #latestQuestion: string | undefined;
  /** For the key of each question, and of each step around one, the key of the last question in it. */
  readonly #questions = new Map<string, string>();
  #mover: StateMover | undefined;
  #end: number;
  #storedState: string;
  /** False until a run that answers a question has come to it. `state` is an old one until then. */
  #upToDate: boolean;
  /** Other turns have added items since this one paused, and it has not read them. */
  #behind: boolean;
  /** Reads and writes are made one after another, in the order of their calls. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(run: TaskRunView, found: { state?: string; end: number }, writer: string, access: Access) {
    const turn = run.record?.turn;
    this.#run = run;
    this.#access = access;
    this.#reader = new ItemReader(access.read, run);
    this.#memos = turn?.memos;
    this.#end = found.end;
    this.#storedState = found.state ?? "{}";
    this.#upToDate = !turn?.pause;
    // A run after a crash cannot tell this from where the items end, since its own turn may have added some.
    this.#behind =
      turn?.pause !== undefined &&
      this.#recall(behindAt(turn.id), (this.#memos?.get(END_AT_PAUSE) ?? found.end) !== found.end);
    this.#latestQuestion = turn?.pause?.question.key;
    for (const key of turn?.questionKeys ?? [])
      for (const outer of enclosingKeys(key)) this.#questions.set(outer, key);
    const start = this.#recall(START, { writer, state: this.#storedState });
    this.writer = start.writer;
    this.context = {
      state: JSON.parse(start.state),
      items: (limit) => this.#items(limit) as Promise<never[]>,
      append: (...items) => this.#change("append", items),
      replace: (...items) => this.#change("replace", items),
      clear: () => this.#change("clear", []),
    };
  }

  get started(): Promise<unknown> {
    return this.#last;
  }

  /** Moves `state` on to what it was when that answer came. */
  answered(callKey: string): void {
    const key = this.#questions.get(callKey);
    if (key === undefined) return;
    this.#mover ??= new StateMover();
    this.#mover.move(this.context.state, this.#recall(afterAnswer(key), this.#storedState));
    this.#upToDate ||= key === this.#latestQuestion;
  }

  /** The JSON of `state` if that is to be stored, once every write so far has been. */
  async stateChange(): Promise<string | undefined> {
    this.#mover?.assertNothingLost();
    const json = this.#upToDate ? JSON.stringify(this.context.state ?? {}) : this.#storedState;
    await this.#last;
    if (json === this.#storedState) return undefined;
    this.#storedState = json;
    return json;
  }

  /** Other turns will run before this one goes on, and may replace what it has read. */
  async memosForPause(): Promise<LogEntry[]> {
    const end = { memo: { key: END_AT_PAUSE, value: this.#behind ? -1 : this.#end } };
    return [...this.#unstored, ...(await this.#wholeReads()), end];
  }

  #items(limit = Number.POSITIVE_INFINITY): Promise<unknown[]> {
    if (!(limit >= 0) || !(Number.isInteger(limit) || limit === Number.POSITIVE_INFINITY)) {
      throw new TypeError(
        "context.items takes how many of the latest items to give: a whole number, or nothing for all.",
      );
    }
    const { journal } = this.#run.work;
    const act = journal.beginAct("items");
    const read = this.#enqueue(async () => {
      const earlier = this.#memos?.get(act.key) as Read | undefined;
      if (earlier && "items" in earlier) return copyJson(earlier.items);
      const upTo = earlier?.upTo ?? this.#end;
      this.#behind = false;
      this.#readsByPosition.push({ act, upTo, limit });
      const items = this.#reader.read(upTo, limit);
      if (earlier || !this.#resumes) return await items;
      return (
        await Promise.all([items, this.#run.remember([{ memo: { key: act.key, value: { upTo } } }])])
      )[0];
    });
    return handled(journal.endAct(act, read));
  }

  #change(kind: "append" | "replace" | "clear", items: unknown[]): Promise<void> {
    const append = items.map(toJson);
    const { work } = this.#run;
    const act = work.journal.beginAct(kind);
    const written = this.#enqueue(async () => {
      if (work.earlier?.wasSeen(act.position)) return;
      if (kind === "replace" && this.#behind) {
        throw new Error(
          "Other turns have added to the context since this one asked its question. Read its items again before replacing them.",
        );
      }
      const clear = kind !== "append";
      if (clear) await this.#store(await this.#wholeReads());
      const receipt = { id: fingerprint([this.writer, act.key]), ttlMs: RECEIPT_MS };
      this.wrote = true;
      if (await this.#access.write({ receipt, clear, append })) this.#end += append.length;
    });
    return work.track(`context.${kind}`, work.journal.endAct(act, written));
  }

  get #resumes(): boolean {
    return this.#run.host.agent.recovery === "resume";
  }

  #enqueue<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#last.then(() => {
      this.#run.throwIfStopped();
      if (this.#run.outcome) throw new Error("The turn is over, and no longer has its context.");
      return action();
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /** What an earlier run found under `key`, or else `value`, which is kept for the next. */
  #recall<T>(key: string, value: T): T {
    if (this.#memos?.has(key)) return this.#memos.get(key) as T;
    // A write that fails ends the run.
    this.#last = Promise.all([this.#last, this.#store([{ memo: { key, value } }]).catch(() => {})]);
    return value;
  }

  async #store(memos: LogEntry[]): Promise<void> {
    if (this.#resumes) await this.#run.remember(memos);
    else this.#unstored.push(...memos);
  }

  /** A finished step is not run again, so its reads are not needed. */
  async #wholeReads(): Promise<LogEntry[]> {
    const memos: LogEntry[] = [];
    for (const { act, upTo, limit } of this.#readsByPosition.splice(0)) {
      if (!act.scope.finished)
        memos.push({ memo: { key: act.key, value: { items: await this.#reader.read(upTo, limit) } } });
    }
    return memos;
  }
}
