import {
  A2AError,
  type AgentCard,
  isSettled,
  isTerminal,
  type Operation,
  type ResponseOf,
  type StreamingOperation,
} from "@a2a/protocol";
import type { Call } from "../call/call.ts";
import type { Feed } from "../engine/live/feed.ts";
import type { TaskEngine } from "../engine/task-engine.ts";
import type { MemoryBudget } from "../memory/budget.ts";
import type { Scope } from "../store/contract.ts";
import { Lazy } from "../util/lazy.ts";
import { knownVersions } from "../versions.ts";
import { Messages, type MessagesOptions } from "./messages.ts";

export type OperationTable = {
  [O in Operation]: (
    call: Call<O>,
    scope: Scope,
    /** When the call came, ahead of the middleware. */
    arrivedAt: number,
  ) => Promise<O extends StreamingOperation ? Feed : ResponseOf<O>>;
};

export interface OperationsOptions extends MessagesOptions {
  memory: MemoryBudget;
  extendedCard(call: Call<"GetExtendedAgentCard">): Promise<AgentCard>;
}

async function subscribe(engine: TaskEngine, call: Call<"SubscribeToTask">, scope: Scope): Promise<Feed> {
  const endsAt = knownVersions[call.version].endsStreamAtInterruption ? isSettled : isTerminal;
  const { followed } = await engine.scheduler.follow({ ...scope, id: call.request.id }, (task) => {
    if (!isTerminal(task.record.head.state)) return engine.feed(task, { endsAt, refusable: true });
    throw new A2AError("UnsupportedOperation", "The task has ended, so there is nothing to subscribe to.");
  });
  return followed;
}

const listing = new Lazy(() => import("./list-tasks.ts"));

/** What each operation does. */
export function createOperations(options: OperationsOptions): OperationTable {
  const { storage, memory, webhooks } = options;
  const { taskEngine } = options.engine;
  const messages = new Messages(options);
  return {
    SendMessage: (...args) => messages.send(...args),
    SendStreamingMessage: (...args) => messages.stream(...args),
    GetTask: ({ request }, scope) =>
      taskEngine.use(({ tasks }) => tasks.view({ ...scope, id: request.id }, request.historyLength)),
    ListTasks: (call, scope) =>
      taskEngine.use(({ loader }) =>
        listing.use(({ listTasks }) => listTasks({ storage, memory, loader }, scope, call)),
      ),
    CancelTask: async (call, scope) => {
      const key = { ...scope, id: call.request.id };
      const task = await taskEngine.use((engine) => engine.cancel(key));
      webhooks.stayAwake(call, key);
      return task;
    },
    SubscribeToTask: (call, scope) => taskEngine.use((engine) => subscribe(engine, call, scope)),
    CreateTaskPushNotificationConfig: (call, scope) => webhooks.create(call, scope),
    GetTaskPushNotificationConfig: (call, scope) => webhooks.get(call, scope),
    ListTaskPushNotificationConfigs: (call, scope) => webhooks.list(call, scope),
    DeleteTaskPushNotificationConfig: (call, scope) => webhooks.delete(call, scope),
    GetExtendedAgentCard: options.extendedCard,
  };
}
