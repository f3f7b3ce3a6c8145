import type { Message, Task } from "@a2a/protocol";
import type { User } from "../../agent/turn.ts";
import { copyJson } from "../../util/copy-json.ts";
import type { Write } from "../live/batch.ts";
import type { LiveTask } from "../live/live-task.ts";
import { statusEntry, type TaskIds } from "../log/content.ts";
import type { LogEntry, TurnStart } from "../log/entries.ts";
import type { OpenTurn } from "../log/open-turn.ts";
import type { TaskRecord } from "../log/record.ts";
import { orderOf, timestampNow } from "../log/status-clock.ts";
import type { ContextHold, TaskHost } from "./host.ts";
import type { TurnInput } from "./input.ts";

/** The sender of a first message. Exactly one of these is called. */
export interface Sender {
  replied(reply: Message): void;
  /** `created` is the task as its first entry has it. */
  tasked(task: LiveTask, created: Task): void;
  refused(error: unknown): void;
}

/** A turn that has been begun in its task's log, under `id`. */
export interface Begun {
  task: LiveTask;
  id: string;
  recovered: boolean;
  context?: ContextHold | undefined;
  /** Set if this process has taken it from a queue. */
  claimed?: boolean;
}

/** A first turn has no task until it acts. */
export type Beginning = { sender: Sender } | Begun;

export function newTask({ taskId, contextId }: TaskIds, { message }: TurnInput): Task {
  return {
    id: taskId,
    contextId,
    status: { state: "TASK_STATE_SUBMITTED" },
    history: [{ ...message, taskId, contextId }],
  };
}

export const idsMissingFrom = (message: Message): ("taskId" | "contextId")[] =>
  (["taskId", "contextId"] as const).filter((id) => !message[id]);

/** A user without what may be a credential. */
export function savedUser(user: User | undefined): User | undefined {
  if (!user) return undefined;
  const { id, realm, scopes, claims, securitySchemes } = user;
  return { id, realm, scopes, claims, ...(securitySchemes && { securitySchemes }) };
}

/** The request is stored only if another process may need it. */
export function turnStart(
  id: string,
  { agent, runner }: TaskHost,
  { request, message, outside }: TurnInput,
): TurnStart {
  if (agent.recovery !== "resume" && !runner) return { id, outside };
  const queued = runner && { withoutIds: idsMissingFrom(message) };
  return { id, outside, queued, request: { ...request, user: savedUser(request.user) } };
}

/** Creates a task for a first act. It is then working, unless that act sets a status itself or it has to wait. */
export function creation(
  task: Task,
  start: TurnStart,
  input: TurnInput,
  memos: LogEntry[],
  firstAct?: LogEntry | "submitted",
): Write {
  const entries: LogEntry[] = [
    { task },
    { turnStarted: { ...start, createdAt: orderOf(timestampNow()) } },
    ...memos,
  ];
  const ids = { taskId: task.id, contextId: task.contextId };
  if (firstAct !== "submitted" && !firstAct?.statusUpdate)
    entries.push(statusEntry(ids, "TASK_STATE_WORKING"));
  return { plan: () => entries, receipt: input.receipt, webhook: input.webhook };
}

/** The input of a turn that runs again: what it was first sent, from whoever has set it going now. */
export function inputAgain(record: TaskRecord, input: Omit<TurnInput, "message">): TurnInput {
  const { messageIndex, pause, withoutIds = [] } = (record.turn ?? record.paused) as OpenTurn;
  const message = { ...(record.task.history?.[messageIndex] as Message) };
  for (const id of pause?.sent?.withoutIds ?? withoutIds) delete message[id];
  if (!pause?.sent) return { ...input, message };
  const { withoutIds: _, ...sent } = pause.sent;
  return { ...input, message, request: { ...copyJson(sent), user: input.request.user } };
}
