import { A2AError, isTerminal, type Task } from "@a2a/protocol";
import type { TaskHandle } from "../agent/task.ts";
import type { TaskKey } from "../store/contract.ts";
import { OpenedTask } from "./acts/task-handle.ts";
import type { LiveTask, LiveTaskHost } from "./live/live-task.ts";
import { LiveTasks } from "./live/live-tasks.ts";
import { SharedCopies } from "./live/shared-copies.ts";
import { type FeedOptions, TaskFeed } from "./live/task-feed.ts";
import { statusEntry } from "./log/content.ts";
import { found, TaskLoader } from "./log/loader.ts";
import type { EngineOptions } from "./options.ts";
import type { Admission } from "./scheduling/admission.ts";
import { Jobs } from "./scheduling/jobs.ts";
import { Leases } from "./scheduling/leases.ts";
import { Recovery } from "./scheduling/recovery.ts";
import { type RunningTurns, shuttingDown } from "./scheduling/running-turns.ts";
import type { Scheduler } from "./scheduling/scheduler.ts";
import { TaskScheduler } from "./scheduling/task-scheduler.ts";
import type { RunHost, TaskHost } from "./turn/host.ts";
import type { Invocation, TurnInput } from "./turn/input.ts";
import type { Run } from "./turn/run.ts";
import type { Job } from "./turn/runner.ts";
import type { Begun } from "./turn/start.ts";
import { TaskRun } from "./turn/task-run.ts";

/** What the task engine is built on. */
interface EngineParts {
  options: EngineOptions;
  host: RunHost;
  turns: RunningTurns;
  admission: Admission;
  scheduler: Scheduler;
}

/** The part of the engine that keeps tasks. It loads on first use, so an agent that only replies never has it. */
export class TaskEngine {
  readonly tasks: LiveTasks;
  readonly loader: TaskLoader;
  readonly scheduler: TaskScheduler;
  readonly #parts: EngineParts;
  readonly #host: TaskHost;
  readonly #copies: SharedCopies;
  readonly #recovery: Recovery;
  readonly #jobs: Jobs;
  readonly #leases: Leases;
  readonly #unfinished = new Set<Promise<void>>();

  constructor(parts: EngineParts) {
    const { options, host, turns, admission } = parts;
    const { storage, memory, limits, leaseMs, observer, delegator, webhooksDue } = options;
    const committed: LiveTaskHost["committed"] = (task, entries, before) => {
      observer?.committed(task, entries, before);
      if (task.record.delegation && isTerminal(task.record.head.state)) delegator.taskEnded(this.#host, task);
    };
    this.#parts = parts;
    this.#copies = new SharedCopies(memory);
    this.loader = new TaskLoader(storage, memory);
    this.tasks = new LiveTasks(
      { storage, memory, leaseMs, webhooksDue, committed, maxTaskSize: limits.taskBytes },
      this.loader,
    );
    this.#host = {
      ...host,
      tasks: this.tasks,
      loader: this.loader,
      leaseMs,
      flushMs: options.flushMs,
      enterContext: options.enterContext,
      delegate: delegator.delegate,
      finishLater: (work) => {
        this.#unfinished.add(work);
        void work.then(() => this.#unfinished.delete(work));
      },
    };
    this.#jobs = new Jobs(this.#host, turns, admission);
    this.#leases = new Leases(storage, leaseMs, turns);
    this.#recovery = new Recovery(this.#host, turns, admission, this.#jobs, this.#leases);
    this.scheduler = new TaskScheduler(this.#host, turns, limits.historyMessages);
  }

  taskRun(run: Run, begun: Begun | undefined): TaskRun {
    if (run.open) this.#leases.keepRenewing();
    return new TaskRun(this.#host, run, begun);
  }

  feed(task: LiveTask, options: FeedOptions): TaskFeed {
    return new TaskFeed(task, this.#copies, options);
  }

  /** Cancels from any replica: the runner learns of it from the log. */
  cancel(key: TaskKey): Promise<Task> {
    return this.tasks.use(key, async (task) => {
      const ids = { taskId: key.id, contextId: task.record.task.contextId };
      await task.write({
        plan({ state }) {
          if (isTerminal(state))
            throw new A2AError("TaskNotCancelable", `The task has already ended as ${state}.`);
          return [statusEntry(ids, "TASK_STATE_CANCELED")];
        },
      });
      return task.record.view();
    });
  }

  /** `resume` makes the input of a turn that the application begins. */
  async openTask(id: string, resume: (key: TaskKey) => Omit<TurnInput, "message">): Promise<TaskHandle> {
    const key = found(
      await this.#host.storage.use((store) => store.locate(this.#parts.options.agentId, id), id),
    );
    const { contextId } = await this.tasks.view(key, 0);
    return new OpenedTask(this.#host, key, contextId, async (message, locals) => {
      await this.#parts.scheduler.send(
        { ...resume(key), message, locals, outside: true, eager: true },
        () => {},
      );
    });
  }

  runJob(job: Job): Promise<void> {
    return this.#jobs.run(this.#parts.options.agentId, job);
  }

  /** One round of `Engine.check`. Never rejects. */
  check(invocation: Invocation | undefined): Promise<unknown> {
    return Promise.allSettled([
      this.tasks.poll(),
      invocation && this.#recovery.takeOverLapsed(this.#parts.options.agentId, invocation),
    ]);
  }

  /** Ends every job and stream. Resolves when the work that outlasts its turn is done. */
  close(): Promise<unknown> {
    this.#leases.stopRenewing();
    this.#jobs.close();
    this.tasks.failAll(shuttingDown());
    return Promise.all(this.#unfinished);
  }
}
