import {
  isInterrupted,
  type Message,
  type Part,
  type Question,
  questionOf,
  type SendMessageResponse,
  type Task,
  textOf,
  withoutAsides,
} from "@a2a/protocol";
import { isSchemaPart } from "@a2a/protocol/wire";

/** An agent's answer. Exactly one of `message` and `task` is set. */
export type Reply = {
  /**
   * The text of the message, else of the artifacts, else of a completed task's status message. A
   * waiting task gives its question. Notes of progress and of failure are never the answer.
   */
  text: string;
  /** The value of the answer's last data part, if it has one. `parseData` checks and types it. */
  data?: unknown;
  /** What the task asks, while it waits for input. */
  question?: Question;
} & ({ message: Message; task?: undefined } | { task: Task; message?: undefined });

/** Parts of an artifact are chunks of one text, which some servers store unmerged. */
export const artifactsText = ({ artifacts = [] }: Pick<Task, "artifacts">): string =>
  artifacts
    .map((artifact) => textOf(withoutAsides(artifact), ""))
    .filter(Boolean)
    .join("\n");

/** The status message, where it is a question or the only answer that there is. */
export function spokenAnswer(task: Task): string {
  const { state, message } = task.status;
  const counts = isInterrupted(state) || (state === "TASK_STATE_COMPLETED" && !artifactsText(task));
  return message && counts ? textOf(withoutAsides(message)) : "";
}

/** Whether a task has completed, or waits, without a word. What it said may then be somewhere else. */
export function lacksAnswer(task: Task): boolean {
  const { state } = task.status;
  const mute =
    isInterrupted(state) ||
    (state === "TASK_STATE_COMPLETED" && answerParts(task).every(({ text }) => text === ""));
  return mute && !spokenAnswer(task);
}

/** Adds a piece to the message that an earlier call gave, in place, or starts another with it. */
export function joinMessages(joined: Message | undefined, next: Message): Message {
  if (joined?.messageId !== next.messageId) return { ...next, parts: [...next.parts] };
  const { parts } = joined;
  next.parts.forEach((part, index) => {
    const last = parts.at(-1);
    if (index > 0 || last?.text === undefined || part.text === undefined) parts.push(part);
    else parts[parts.length - 1] = { ...last, text: `${last.text}${part.text}` };
  });
  return joined;
}

/** A task's parts, with those that have the best claim to be its answer last. */
function answerParts({ status: { state, message }, artifacts = [] }: Task): Part[] {
  const made = artifacts.flatMap(withoutAsides);
  // The tool call that a waiting task shows is what it asks about.
  if (isInterrupted(state)) return [...made, ...(message?.parts ?? [])];
  return state === "TASK_STATE_COMPLETED" && message ? [...withoutAsides(message), ...made] : made;
}

export function toReply({ message, task }: SendMessageResponse): Reply {
  const reply: Reply = task
    ? { text: spokenAnswer(task) || artifactsText(task), task }
    : { text: textOf(withoutAsides(message as Message)), message: message as Message };
  const parts = reply.task ? answerParts(reply.task) : withoutAsides(reply.message);
  const last = parts.findLast((part) => part.data !== undefined && !isSchemaPart(part));
  if (last) reply.data = last.data;
  const question = task && questionOf(task);
  if (question) reply.question = question;
  return reply;
}

/**
 * The text of the artifact with this name or id, or `undefined` if the reply has no such artifact.
 * Several of one name start on separate lines.
 */
export function artifactText({ task }: Reply, nameOrId: string): string | undefined {
  const artifacts = task?.artifacts?.filter(
    ({ name, artifactId }) => name === nameOrId || artifactId === nameOrId,
  );
  return artifacts?.length ? artifactsText({ artifacts }) : undefined;
}
