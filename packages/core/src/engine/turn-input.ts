import { type Message, type Task, textOf } from "@a2a/protocol";
import type { TurnTask } from "../agent/task.ts";
import type { Locals, Turn } from "../agent/turn.ts";
import type { Lease, Scope, StoredWebhook } from "../store/contract.ts";
import type { SavedRequest } from "./log.ts";
import { TaskRecord } from "./record.ts";
import type { Storage } from "./storage.ts";

/** A message that has been admitted, with all that its turn may want of the request. */
export interface TurnInput {
  scope: Scope;
  message: Message;
  /** The message's data part, if the agent's schema has read it. */
  data?: { value: unknown } | undefined;
  request: SavedRequest;
  headers?: Iterable<[string, string]>;
  locals?: Locals | undefined;
  /** Asks the runtime to stay awake for work that outlasts the response. */
  waitUntil?: ((work: Promise<unknown>) => void) | undefined;
  /** Stored with the turn's first commit. */
  receipt?: Lease | undefined;
  webhook?: Omit<StoredWebhook, "position"> | undefined;
}

interface RunningTurn {
  readonly contextId: string;
  readonly taskId: string;
  readonly signal: AbortSignal;
}

/** The argument of `onMessage`. The signal and the headers are costly, so they are made on demand. */
export function turnFor(
  input: TurnInput,
  run: RunningTurn,
  task: TurnTask<Record<string, unknown>>,
  storage: Storage,
): Turn {
  const { scope, message, request } = input;
  let headers: Headers | undefined;
  return {
    message,
    text: textOf(message),
    input: input.data?.value,
    contextId: run.contextId,
    user: request.user,
    tenant: scope.tenant || undefined,
    task,
    locals: input.locals ?? {},
    metadata: request.metadata ?? {},
    extensions: request.extensions ?? [],
    acceptedOutputModes: request.acceptedOutputModes ?? [],
    get signal() {
      return run.signal;
    },
    get headers() {
      headers ??= new Headers([...(input.headers ?? [])]);
      return headers;
    },
    earlierTasks: (limit = 50) => earlierTasks(storage, scope, run, limit),
    referencedTasks: () => referencedTasks(storage, scope, message),
  };
}

async function earlierTasks(
  storage: Storage,
  scope: Scope,
  run: RunningTurn,
  limit: number,
): Promise<Task[]> {
  const { tasks } = await storage.use((store) =>
    store.list(scope, { contextId: run.contextId, limit: limit + 1 }),
  );
  return tasks
    .filter(({ id }) => id !== run.taskId)
    .slice(0, limit)
    .map((stored) => TaskRecord.restore(stored).task)
    .reverse();
}

async function referencedTasks(storage: Storage, scope: Scope, message: Message): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const id of new Set(message.referenceTaskIds)) {
    const stored = await storage.use((store) => store.load({ ...scope, id }));
    if (stored) tasks.push(TaskRecord.restore(stored).task);
  }
  return tasks;
}
