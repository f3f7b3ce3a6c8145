import { isSettled, type Message, type SendMessageResponse, type TaskState } from "@a2a/protocol";
import { answeredQuestionOf, invalidParams, withoutReplyMark } from "@a2a/protocol/wire";
import type { Agent } from "../agent/define-agent.ts";
import type { Call } from "../call/call.ts";
import type { Engine } from "../engine/engine.ts";
import { type Feed, feedOf } from "../engine/live/feed.ts";
import type { LiveTask } from "../engine/live/live-task.ts";
import { TaskHasEnded } from "../engine/live/refusals.ts";
import type { Storage } from "../engine/log/storage.ts";
import type { Follow, Taken } from "../engine/scheduling/task-scheduler.ts";
import type { TaskEngine } from "../engine/task-engine.ts";
import type { TurnInput } from "../engine/turn/input.ts";
import { type Limits, overLimit, RECEIPT_MS } from "../limits.ts";
import type { Quotas } from "../operating/quotas.ts";
import type { Scope, TaskKey } from "../store/contract.ts";
import { fingerprint } from "../util/fingerprint.ts";
import type { Lazy } from "../util/lazy.ts";
import { scoped } from "../util/lifetime.ts";
import { knownVersions } from "../versions.ts";
import { modeCheck } from "./media-types.ts";
import type { Webhooks } from "./webhooks.ts";

type SendCall = Call<"SendMessage" | "SendStreamingMessage">;

export interface MessagesOptions {
  agent: Agent;
  engine: Engine;
  storage: Storage;
  limits: Limits;
  quotas: Lazy<Quotas> | undefined;
  webhooks: Webhooks;
  deduplicate: boolean;
  resumeByContext: boolean;
  waitForAuth: boolean;
}

const endsPastAuth = (state: TaskState): boolean => isSettled(state) && state !== "TASK_STATE_AUTH_REQUIRED";

/** Loaded for the first agent that declares `input`, and kept, since every `import()` resolves anew. */
let inputReader: typeof import("../input/read-input.ts") | undefined;

/** SendMessage and SendStreamingMessage: one way in, and two ways to wait. */
export class Messages {
  readonly #options: MessagesOptions;
  readonly #checkModes: ReturnType<typeof modeCheck>;

  constructor(options: MessagesOptions) {
    this.#options = options;
    this.#checkModes = modeCheck(options.agent);
  }

  send(call: SendCall, scope: Scope, arrivedAt: number): Promise<SendMessageResponse> {
    const { returnImmediately, historyLength } = call.request.configuration ?? {};
    return scoped(async (lifetime) => {
      const taken = await this.#deliver(call, scope, arrivedAt, (task) =>
        returnImmediately
          ? task.record.view(historyLength)
          : task.keepFor(lifetime).settled(historyLength, call.connection),
      );
      return "reply" in taken ? { message: taken.reply } : { task: await taken.followed };
    });
  }

  async stream(call: SendCall, scope: Scope, arrivedAt: number): Promise<Feed> {
    const { taskEngine } = this.#options.engine;
    const staysOpen = this.#options.waitForAuth && !knownVersions[call.version].endsStreamAtInterruption;
    const endsAt = staysOpen ? endsPastAuth : isSettled;
    const { historyLength } = call.request.configuration ?? {};
    const taken = await this.#deliver(
      call,
      scope,
      arrivedAt,
      // Where there is a task, the task engine has loaded.
      (task, created) => (taskEngine.loaded as TaskEngine).feed(task, { created, historyLength, endsAt }),
    );
    return "reply" in taken ? feedOf({ message: taken.reply }) : taken.followed;
  }

  async #deliver<T>(call: SendCall, scope: Scope, arrivedAt: number, follow: Follow<T>): Promise<Taken<T>> {
    const { agent, engine, webhooks, deduplicate, resumeByContext } = this.#options;
    const quotas = this.#options.quotas && (await this.#options.quotas.load());
    const { message, configuration, metadata } = call.request;
    quotas?.countMessage(scope.owner);
    this.#checkSize(message);
    const config = configuration?.taskPushNotificationConfig;
    const { user, extensions, headers, locals, waitUntil, deadline } = call;
    const addressed = resumeByContext ? await this.#addressToWaitingTask(message, scope) : message;
    const { taskId } = addressed;
    // A follow-up's data may be the answer to a question, which only that question's schema checks.
    const parts = taskId
      ? message.parts.map((part) => (part.data === undefined ? part : undefined))
      : message.parts;
    this.#checkModes(parts, configuration);
    if (agent.input) inputReader ??= await import("../input/read-input.ts");
    const input: TurnInput = {
      scope,
      data: agent.input && !taskId ? await inputReader?.inputOfMessage(agent.input, addressed) : undefined,
      webhook: config && (await webhooks.prepare(config, call)),
      receipt: deduplicate
        ? { id: `${fingerprint(message)}:${message.messageId}`, ttlMs: RECEIPT_MS }
        : undefined,
      message: withoutReplyMark(addressed),
      request: { user, metadata, extensions, acceptedOutputModes: configuration?.acceptedOutputModes },
      headers,
      locals,
      waitUntil,
      deadline,
      eager: configuration?.returnImmediately,
      arrival: taskId ? { at: arrivedAt, inReplyTo: answeredQuestionOf(message) } : undefined,
      check: taskId ? (task) => this.#checkFollowUp(task, input) : undefined,
    };
    if (quotas) await quotas.assertRoom(input);
    const taken = engine.scheduler.send(input, (task, created) => {
      webhooks.stayAwake(call, task.key, task.localTurn);
      return follow(task, created);
    });
    return taskId ? taken.catch((error) => this.#answerLate(error, { ...scope, id: taskId }, follow)) : taken;
  }

  /** A caller may say that it has signed in after the delegated work has ended. How that ended is the answer. */
  #answerLate<T>(refusal: unknown, key: TaskKey, follow: Follow<T>): Promise<Taken<T>> {
    if (!(refusal instanceof TaskHasEnded)) throw refusal;
    return this.#options.engine.scheduler.follow(key, (task) => {
      if (!task.record.delegation?.ended) throw refusal;
      return follow(task);
    });
  }

  /** What can only be checked against the task. A refusal here leaves it waiting, as it was. */
  async #checkFollowUp({ key, record }: LiveTask, input: TurnInput): Promise<void> {
    const { agent, webhooks } = this.#options;
    const { paused, task } = record;
    const { webhook } = input;
    if (!paused) this.#checkModes(input.message.parts);
    if (agent.input && inputReader) {
      const index = paused?.messageIndex ?? task.history?.length ?? 0;
      const message = task.history?.[index] ?? input.message;
      input.data = { value: await inputReader.inputOfTask(agent.input, message, record.inputBefore(index)) };
    }
    if (webhook) await webhooks.assertRoom(key, webhook.id);
  }

  #checkSize(message: Message): void {
    const { idLength, messageParts } = this.#options.limits;
    for (const field of ["messageId", "contextId", "taskId"] as const) {
      if ((message[field]?.length ?? 0) > idLength) {
        throw overLimit(
          "idLength",
          invalidParams(`message.${field}`, `must have at most ${idLength} characters`),
        );
      }
    }
    for (const field of ["parts", "referenceTaskIds"] as const) {
      if ((message[field]?.length ?? 0) > messageParts) {
        throw overLimit(
          "messageParts",
          invalidParams(`message.${field}`, `must have at most ${messageParts} items`),
        );
      }
    }
  }

  /** Gives a message with only a context the id of the task that last began to wait there. */
  async #addressToWaitingTask(message: Message, scope: Scope): Promise<Message> {
    const { contextId } = message;
    if (message.taskId || !contextId) return message;
    const pages = await this.#options.storage.use((store) =>
      Promise.all(
        (["TASK_STATE_INPUT_REQUIRED", "TASK_STATE_AUTH_REQUIRED"] as const).map((state) =>
          store.list(scope, { contextId, state, limit: 1, maxLength: 0 }),
        ),
      ),
    );
    const [latest] = pages.flatMap((page) => page.tasks).sort((a, b) => b.statusAt - a.statusAt);
    return latest ? { ...message, taskId: latest.id } : message;
  }
}
