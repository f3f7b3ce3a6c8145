import type { TaskHandle } from "./agent/task.ts";
import type { Job } from "./engine/turn/runner.ts";
import type { HttpRequest, Mount, Reply } from "./http/exchange.ts";
import type { Erased, EraseOptions } from "./operating/erase.ts";
import type { Health } from "./operating/health.ts";
import type { OwnedTask } from "./operating/task-pages.ts";
import type { TaskFilter } from "./operating/tasks.ts";
import type { BindingHost } from "./service/binding-host.ts";

/** An agent, ready to be served. */
export interface Handler {
  /** Serves a Web request, as Bun, Deno and Workers call it. It can also stand in for `fetch`. */
  fetch(request: Request, env?: unknown, context?: unknown): Promise<Response>;
  fetch(input: Request | URL | string, init?: RequestInit): Promise<Response>;
  /** Opens any task of this agent by id, to update or finish it from outside a turn. */
  task(id: string): Promise<TaskHandle>;
  /** This agent's tasks of all owners, the latest change of status first. They are read in pages as you iterate. */
  tasks(filter?: TaskFilter): AsyncIterableIterator<OwnedTask>;
  /** Stops a user's turns on every replica, and removes all that the user has with this agent, or one context. */
  erase(options: EraseOptions): Promise<Erased>;
  /** For a readiness probe. Not ok if the store gives no answer within `timeoutMs` (default 2,000), or once closing. */
  health(options?: { timeoutMs?: number }): Promise<Health>;
  /**
   * For a cron request on a serverless host. Does what is due: recoveries, deadlines, notifications and
   * retention. Resolves when the turns that it took over have ended or been handed over.
   */
  runDue(): Promise<void>;
  /**
   * Refuses new turns, lets running ones finish for up to `drainMs` (default 10,000), then hands the
   * rest over or fails them, and ends every stream. The store is left open.
   */
  close(options?: { drainMs?: number }): Promise<void>;
  /** For adapters: serves a request, or gives nothing, with the body unread, if it is not the agent's. */
  handle(request: HttpRequest, mount?: Mount): Promise<Reply> | undefined;
  /** For adapters: whether `handle` would serve this request. */
  serves(request: HttpRequest, prefix: string): boolean;
  /** For adapters that register routes: every path that may be the agent's, with `{variables}`. */
  readonly paths: readonly string[];
  /**
   * For a runner's workers: runs a queued turn here, unless it has been begun or canceled, and resolves when the
   * agent's function has returned. Failures go to `onError`.
   */
  runJob(job: Job): Promise<void>;
  /** For bindings other than HTTP's, such as gRPC. */
  readonly bindingHost: BindingHost;
}
