import { isInterrupted, type Message, type SendMessageResponse, type Task, textOf } from "@a2a/protocol";

/** An agent's answer. Exactly one of `message` and `task` is set. */
export type Reply = {
  /**
   * The text of the message, else of the artifacts, else of a completed task's status message. A
   * waiting task gives its question. Notes of progress and of failure are never the answer.
   */
  text: string;
} & ({ message: Message; task?: undefined } | { task: Task; message?: undefined });

/** Parts of an artifact are chunks of one text, which some servers store unmerged. */
const artifactsText = ({ artifacts = [] }: Task): string =>
  artifacts
    .map((artifact) => textOf(artifact, ""))
    .filter(Boolean)
    .join("\n");

/** The status message, where it is a question or the only answer that there is. */
export function spokenAnswer(task: Task): string {
  const { state, message } = task.status;
  const counts = isInterrupted(state) || (state === "TASK_STATE_COMPLETED" && !artifactsText(task));
  return message && counts ? textOf(message) : "";
}

export function toReply({ message, task }: SendMessageResponse): Reply {
  if (task) return { text: spokenAnswer(task) || artifactsText(task), task };
  return { text: textOf(message as Message), message: message as Message };
}
