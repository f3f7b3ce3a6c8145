import { A2AError, isTerminal } from "@a2a/protocol";
import { invalidParams, questionIdOf } from "@a2a/protocol/wire";
import { overLimit } from "../../limits.ts";
import { scoped } from "../../util/lifetime.ts";
import type { LiveTask } from "../live/live-task.ts";
import { TaskHasEnded } from "../live/refusals.ts";
import { statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import type { Head } from "../log/head.ts";
import type { TaskRecord } from "../log/record.ts";
import type { ContextHold, TaskHost } from "../turn/host.ts";
import type { TurnInput } from "../turn/input.ts";
import { askIdOf } from "../turn/questions.ts";
import { turnStart } from "../turn/start.ts";

/** Resolves once no turn of the task runs, here or anywhere. */
async function idle(task: LiveTask): Promise<void> {
  while (task.localTurn || (task.record.head.turnId !== undefined && !task.failure)) {
    await (task.localTurn ??
      scoped((lifetime) => new Promise<void>((changed) => task.listen(changed, lifetime))));
  }
}

/** The `task.ask` of a remote agent, if the task shows one as its own question. */
function delegatedQuestion({
  delegation,
  task: { status },
}: TaskRecord): { id: string; askedAt: number } | undefined {
  const id = delegation && askIdOf(status.message);
  return id ? { id, askedAt: Date.parse(status.timestamp as string) } : undefined;
}

/** A message to a task that exists, from its arrival until its turn has begun. */
export class FollowUp {
  readonly id = crypto.randomUUID();
  readonly task: LiveTask;
  context: ContextHold | undefined;
  readonly #host: TaskHost;
  readonly #input: TurnInput;
  /** The `task.ask` that had no answer when the message came. */
  readonly #askedThen: string | undefined;

  /** Refuses a message that the task cannot take, however long it waits. */
  constructor(host: TaskHost, task: LiveTask, input: TurnInput, historyMessages: number) {
    const { record } = task;
    const { message, arrival } = input;
    if (message.contextId !== undefined && message.contextId !== record.task.contextId) {
      throw invalidParams("message.contextId", "is not the context of the task");
    }
    if (record.messageCount >= historyMessages) {
      throw overLimit(
        "historyMessages",
        new A2AError(
          "PayloadTooLarge",
          `The task has reached its limit of ${historyMessages} messages. Start a new one.`,
        ),
      );
    }
    this.#host = host;
    this.task = task;
    this.#input = input;
    const question = (record.paused ?? record.turn)?.question ?? delegatedQuestion(record);
    // A time in the future is from a clock that is ahead of ours, and tells nothing.
    const askedSince = question && arrival && question.askedAt > arrival.at && question.askedAt <= Date.now();
    this.#askedThen = askedSince ? undefined : question?.id;
  }

  /** Waits for the running turn, and for the context if its rule is to wait, and then begins the turn in the log. */
  async begin(): Promise<void> {
    const { task } = this;
    const { receipt, webhook, check } = this.#input;
    const { context: rule } = this.#host.agent;
    // A message that interrupts enters the context only once its turn has begun. Before that it could
    // cancel the very task that it is for, whose turn its double has just begun on another replica.
    const queues = rule && (rule === true || rule.whenBusy !== "interrupt");
    if (!queues) await idle(task);
    for (;;) {
      try {
        if (queues) await this.#enterContext();
        if (this.#entries(task.record.head).length > 0) await check?.(task);
        if (await task.write({ plan: (head) => this.#entries(head), receipt, webhook })) return;
      } catch (error) {
        await this.context?.release();
        throw error;
      }
      // The turn that got in first may be behind this one in the context's queue.
      await this.context?.release();
      await idle(task);
    }
  }

  async #enterContext(): Promise<void> {
    const { task, id } = this;
    const { contextId } = task.record.task;
    // A message that is bound to be refused must not wait.
    this.#entries(task.record.head);
    const claim = { key: task.key, contextId, turnId: id, runId: id, receiptId: undefined, recovered: false };
    this.context = await this.#host.enterContext?.(claim, this.#host);
    const waiting = this.context?.waiting;
    // An answer is logged before it waits, or its question's deadline could pass meanwhile.
    const eager = this.#input.eager || task.record.paused?.question?.deadline !== undefined;
    await (eager && waiting ? Promise.race([waiting, idle(task)]) : waiting);
    await task.refresh();
    if (task.record.head.turnId === undefined) await task.localTurn;
  }

  /** None while another turn runs. Throws if the task has ended, or has gone on to another question. */
  #entries({ state, turnId }: Head): LogEntry[] {
    if (isTerminal(state)) throw new TaskHasEnded();
    if (turnId !== undefined) return [];
    const { task, paused } = this.task.record;
    const ids = { taskId: task.id, contextId: task.contextId };
    const asked = paused?.question?.id;
    // `handler.task` can put a note, or a question of its own, in front of a paused turn's.
    const shown = questionIdOf(task.status) ?? asked;
    const named = this.#input.arrival?.inReplyTo;
    if (
      asked &&
      (this.#input.arrival?.at ?? Date.now()) > (paused?.question?.deadline ?? Number.POSITIVE_INFINITY)
    ) {
      throw invalidParams("message", "came after the deadline of the question");
    }
    const awaited = asked ?? delegatedQuestion(this.task.record)?.id;
    if (named === undefined ? this.#askedThen !== awaited : named !== shown) {
      throw invalidParams(
        "message",
        "does not answer the question that the task now asks. Get the task, and answer that",
      );
    }
    const turnStarted = {
      ...turnStart(this.id, this.#host, this.#input),
      message: { ...this.#input.message, ...ids },
      answers: (asked !== undefined && asked === shown) || undefined,
    };
    return [
      ...(paused?.question?.deadline === undefined ? [] : [{ deadline: null }]),
      { turnStarted },
      statusEntry(
        ids,
        this.context?.waiting || this.#host.runner ? "TASK_STATE_SUBMITTED" : "TASK_STATE_WORKING",
      ),
    ];
  }
}
