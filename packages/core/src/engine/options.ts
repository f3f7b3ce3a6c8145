import type { Agent } from "../agent/define-agent.ts";
import type { ErrorHandler } from "../failures.ts";
import type { Limits } from "../limits.ts";
import type { MemoryBudget } from "../memory/budget.ts";
import type { TaskKey } from "../store/contract.ts";
import type { FileHost } from "./acts/files.ts";
import type { LiveTask, LiveTaskHost } from "./live/live-task.ts";
import type { Storage } from "./log/storage.ts";
import type { TaskHost, TurnWatcher } from "./turn/host.ts";
import type { Runner } from "./turn/runner.ts";

/** Watches an engine. */
export interface EngineObserver extends Pick<LiveTaskHost, "committed">, TurnWatcher {
  turn: NonNullable<TaskHost["around"]>;
}

/** Carries out `task.delegate`. */
export interface Delegator extends Pick<TaskHost, "delegate"> {
  /** This process has ended a task for which a remote task still works. */
  taskEnded(host: TaskHost, task: LiveTask): void;
}

export interface EngineOptions {
  agent: Agent;
  agentId: string;
  storage: Storage;
  memory: MemoryBudget;
  limits: Limits;
  leaseMs: number;
  flushMs: number;
  report: ErrorHandler;
  observer: EngineObserver | undefined;
  delegator: Delegator;
  files: FileHost;
  runner: Runner | undefined;
  enterContext: TaskHost["enterContext"];
  /** A commit was made to a task that has webhooks. */
  webhooksDue(key: TaskKey): void;
}
