import { isInterrupted } from "@a2a/protocol";
import type { Reply } from "./reply.ts";
import type { MessageInput, SendOptions } from "./request.ts";
import { isKind } from "./retry.ts";
import type { Run, RunPlan } from "./streams/run.ts";

/** All that a conversation remembers. Pass it to `agent.conversation()` to go on. */
export interface ConversationState {
  contextId?: string | undefined;
  /** Set only while a task waits for the caller. */
  taskId?: string | undefined;
}

/** Messages that share a context. The one after a task's question answers that task. */
export interface Conversation extends Readonly<ConversationState> {
  send(input: MessageInput, options?: SendOptions): Promise<Reply>;
  stream(input: MessageInput, options?: SendOptions): Run;
  toJSON(): ConversationState;
}

export function createConversation(
  send: Conversation["send"],
  stream: (input: MessageInput, options: SendOptions, onEnd: RunPlan["onEnd"]) => Run,
  { contextId, taskId }: ConversationState,
): Conversation {
  const remember = (reply: Reply | undefined, error?: unknown): void => {
    if (reply) {
      const { task, message } = reply;
      contextId = (task ?? message).contextId || contextId;
      // A message that names the waiting task has not ended it.
      if (task) taskId = isInterrupted(task.status.state) ? task.id : undefined;
      else if (message.taskId !== taskId) taskId = undefined;
    }
    // The task was ended or dropped elsewhere. Holding on to it would fail every later message.
    if (isKind(error, "TaskNotFound", "UnsupportedOperation")) taskId = undefined;
  };

  return {
    get contextId() {
      return contextId;
    },
    get taskId() {
      return taskId;
    },
    async send(input, options) {
      try {
        const reply = await send(input, { contextId, taskId, ...options });
        remember(reply);
        return reply;
      } catch (error) {
        remember(undefined, error);
        throw error;
      }
    },
    stream: (input, options) => stream(input, { contextId, taskId, ...options }, remember),
    toJSON: () => ({ contextId, taskId }),
  };
}
