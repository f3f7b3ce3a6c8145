import { A2AError, type Message, type Part } from "@a2a/protocol";
import { QUESTION_ID } from "@a2a/protocol/wire";
import type { InputSchema } from "../../agent/input.ts";
import type { AskOptions } from "../../agent/task.ts";
import type { Problem } from "../../input/read-answer.ts";
import { copyJson } from "../../util/copy-json.ts";
import { fingerprint } from "../../util/fingerprint.ts";
import { agentMessage } from "../log/content.ts";
import type { Pause, StepEnd } from "../log/entries.ts";
import type { OpenTurn } from "../log/open-turn.ts";
import { type Call, type Journal, LATE_BRANCH_MS } from "../replay/journal.ts";
import { changedQuestion } from "../replay/problems.ts";
import type { Scope } from "../replay/scopes.ts";
import { deadlineAfter } from "./deadline.ts";
import type { TaskRunView } from "./host.ts";

type Options = AskOptions<InputSchema, unknown>;
type Question = Pause["question"];

/** As it is logged: the answer, where in the history the message is that `otherwise` took, or that none came. */
type Answer = { words: string } & ({ json: unknown } | { messageIndex: number } | { timedOut: true });

/** A question that has no answer yet. */
interface Waiting {
  scope: Scope;
  question: Question;
  timeoutMs: number | undefined;
  message: Message;
  reject(error: unknown): void;
}

export interface Asker {
  /** When a stream last had a chunk. */
  streamedAt(): number;
  pause(question: Question, message: Message): void;
}

/** A stream that has been quiet for this long may be waiting for the answer, so the pause cuts it short. */
const QUIET_STREAM_MS = 1000;

const timeout = (name: string) => (): never => {
  throw new A2AError("Timeout", `The question ${JSON.stringify(name)} was not answered in time.`);
};

/** The id of the `task.ask` that a message puts to the caller, if it puts one. */
export function askIdOf(message: Message | undefined): string | undefined {
  const id = message?.metadata?.[QUESTION_ID];
  return typeof id === "string" ? id : undefined;
}

/** Only an agent that asks loads the reading of schemas and answers. */
const loadInput = () => import("../../input/questions.ts");
let input: ReturnType<typeof loadInput> | undefined;

/** The questions of one run. It gives those that have answers, and pauses the turn at the first that has none. */
export class Questions {
  readonly #run: TaskRunView;
  readonly #journal: Journal;
  readonly #asker: Asker;
  readonly #answerIndex: number | undefined;
  readonly #timedOut: boolean;
  /** The question that the turn paused at, if it has no answer yet, until this run comes to it. */
  #unreached: Question | undefined;
  #waiting: Waiting[] = [];
  /** Questions whose answer is being read, or whose message is being made. */
  #reading = 0;
  #giveUpAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(run: TaskRunView, journal: Journal, asker: Asker, turn: OpenTurn | undefined) {
    this.#run = run;
    this.#journal = journal;
    this.#asker = asker;
    this.#unreached = turn?.question;
    this.#answerIndex = turn?.answerIndex;
    this.#timedOut = turn?.timedOut ?? false;
    journal.sequencer.onIdle = () => this.#pauseIfQuiet();
  }

  async ask(name: string, parts: Part[], options: Options): Promise<unknown> {
    input ??= loadInput();
    const call = this.#journal.beginCall("question", name);
    const words = fingerprint(parts);
    const pending = call.key === this.#unreached?.key ? this.#unreached : undefined;
    const asked = pending ?? (call.logged?.result as Answer | undefined);
    if (asked && asked.words !== words)
      this.#journal.refuse(changedQuestion(name, "is now put in other words"));
    if (pending) this.#unreached = undefined;
    const question = pending ?? {
      id: crypto.randomUUID(),
      key: call.key,
      name,
      words,
      askedAt: 0,
    };
    const read = await (call.logged
      ? this.#journal.replay(call, call.logged, (logged) => this.#readLogged(name, logged, options))
      : this.#obtain(call, question, parts, options));
    if (!call.logged) this.#run.context?.answered(call.key);
    // A message is handed to `otherwise` only now, so that it runs in the agent's own order.
    return (read as () => unknown)();
  }

  /** Fails the task if the function is done and never came to the question that was answered. */
  assertReached(): void {
    if (this.#unreached) this.#journal.refuse(changedQuestion(this.#unreached.name, "is no longer asked"));
  }

  /** The turn has ended in another way, so no answer will come. */
  abandon(reason: unknown): void {
    clearTimeout(this.#timer);
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  async #readLogged(
    name: string,
    { result }: StepEnd,
    { schema, otherwise }: Options,
  ): Promise<() => unknown> {
    const answer = result as Answer;
    if ("timedOut" in answer) return timeout(name);
    if ("messageIndex" in answer) {
      if (!otherwise) this.#journal.refuse(changedQuestion(name, "no longer takes the message that it took"));
      return () => otherwise(this.#messageAt(answer.messageIndex));
    }
    const { valueOf: read } = await (input as ReturnType<typeof loadInput>);
    const value = await read(schema, copyJson(answer.json)).catch(() =>
      this.#journal.refuse(changedQuestion(name, "has a schema that its answer no longer fits")),
    );
    return () => value;
  }

  /** Takes the message that came as the answer, or else waits for the pause, and so for good. */
  async #obtain(
    call: Call,
    question: Question,
    parts: Part[],
    { schema, otherwise, timeoutMs }: Options,
  ): Promise<() => unknown> {
    const run = this.#run;
    if (question.askedAt > 0 && this.#timedOut) {
      await this.#journal.finish(call, { result: { words: question.words, timedOut: true } });
      return timeout(question.name);
    }
    const index = question.askedAt > 0 ? this.#answerIndex : undefined;
    const { words } = question;
    let problem: Problem | undefined;
    let outcome: Promise<() => unknown>;
    this.#reading++;
    try {
      const [{ readAnswer, questionMessage }] = await Promise.all([
        input as ReturnType<typeof loadInput>,
        run.write([]),
      ]);
      const reading =
        index === undefined ? undefined : await readAnswer(this.#messageAt(index), schema, question.id);
      if (reading && "problem" in reading) problem = reading.problem;
      if (reading && "value" in reading) {
        outcome = this.#journal
          .finish(call, { result: { words, json: reading.json } })
          .then(() => () => reading.value);
      } else if (index !== undefined && otherwise && !problem?.stale) {
        const taken = (): unknown => otherwise(this.#messageAt(index));
        outcome = this.#journal.finish(call, { result: { words, messageIndex: index } }).then(() => taken);
      } else {
        run.throwIfStopped();
        if (!run.open) throw new Error("task.ask was called after the turn had ended.");
        const asking = questionMessage({ id: question.id, question: parts, schema, problem });
        const message = { ...agentMessage(parts, run.contextId, run.taskId), ...asking };
        outcome = new Promise((_, reject) => {
          const waiting = { scope: call.scope, question, timeoutMs, message, reject };
          // One that is asked again goes first, since the caller is in the middle of it.
          if (question.askedAt > 0) this.#waiting.unshift(waiting);
          else this.#waiting.push(waiting);
        });
      }
    } finally {
      this.#reading--;
      this.#checkAfter(0);
    }
    return outcome;
  }

  #messageAt(index: number): Message {
    return copyJson(this.#run.record?.task.history?.[index] as Message);
  }

  #checkAfter(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#waiting.length > 0) this.#timer = setTimeout(() => this.#pauseIfQuiet(), ms);
  }

  /** The other branches go on until they wait too, so that a pause never cuts a step and makes it run twice. */
  #pauseIfQuiet(): void {
    const [first] = this.#waiting;
    if (!first || this.#reading > 0 || !this.#journal.sequencer.isIdle) return;
    const blocked = new Set<Scope>();
    for (const waiting of this.#waiting) {
      for (let scope: Scope | undefined = waiting.scope; scope; scope = scope.parent) blocked.add(scope);
    }
    if (this.#journal.unstarted > 0) return;
    for (const scope of this.#journal.working) if (!blocked.has(scope)) return;

    const now = Date.now();
    const unreached = this.#unreached;
    this.#giveUpAt ??= now + LATE_BRANCH_MS;
    const wait = Math.max(this.#asker.streamedAt() + QUIET_STREAM_MS, unreached ? this.#giveUpAt : 0) - now;
    if (wait > 0) this.#checkAfter(wait);
    else if (unreached) this.#run.refuseReplay(changedQuestion(unreached.name, "is no longer asked"));
    else this.#pause(first);
  }

  /** The promises are dropped unsettled, so no `catch` or `finally` of the agent's sees the pause. */
  #pause({ question, timeoutMs, message }: Waiting): void {
    this.#waiting = [];
    clearTimeout(this.#timer);
    this.#journal.sequencer.halt();
    // The time to answer begins only now, since the question may have waited long for other branches.
    const times = { askedAt: Date.now(), deadline: deadlineAfter(timeoutMs, this.#run.host) };
    this.#asker.pause(question.askedAt > 0 ? question : { ...question, ...times }, message);
  }
}
