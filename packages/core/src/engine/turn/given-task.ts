import type { Activity, Content } from "@a2a/protocol";
import { activityMetadata } from "@a2a/protocol/wire";
import { checkSchema, type InputSchema } from "../../agent/input.ts";
import type { DelegatedInput, DelegateOptions, RemoteAgent } from "../../agent/remote.ts";
import type { Stored } from "../../agent/stored.ts";
import type { AskOptions, DetachOptions, TurnTask } from "../../agent/task.ts";
import { checkOptions } from "../../util/check-options.ts";
import { TaskActs } from "../acts/task-acts.ts";
import { partsFrom, statusEntry } from "../log/content.ts";
import type { LogEntry } from "../log/entries.ts";
import { deadlineAfter } from "./deadline.ts";
import type { ActingRun } from "./task-run.ts";
import type { TurnActs } from "./turn-acts.ts";

type State = Record<string, unknown>;

/** The `task` that an agent is given. */
export class GivenTask extends TaskActs<TurnActs> implements TurnTask<State> {
  readonly resumed: boolean;
  readonly resumedBy: TurnTask<State>["resumedBy"];
  state: State;
  readonly #run: ActingRun;

  constructor(run: ActingRun) {
    super(run);
    this.#run = run;
    this.state = run.stateHolder.state;
    run.stateHolder = this;
    this.resumed = (run.record?.turn?.messageIndex ?? 0) > 0;
    if (this.resumed) this.resumedBy = run.record?.turn?.outside ? "application" : "caller";
  }

  step<T>(name: string, work: () => T | Promise<T>): Promise<Stored<T>> {
    if (typeof work !== "function")
      throw new TypeError("A step needs a function, after its name: task.step(name, () => work()).");
    return this.act((acts) => acts.step(String(name), work)) as Promise<Stored<T>>;
  }

  ask(name: string, question: Content, options: object = {}): Promise<never> {
    const parts = partsFrom(question);
    if (typeof name !== "string" || parts.length === 0)
      throw new TypeError('A question needs content, after its name: task.ask("day", "Which day?").');
    checkOptions("task.ask", options, { schema: "any", otherwise: "function", timeoutMs: "any" });
    const checked: AskOptions<InputSchema, unknown> = { ...options };
    deadlineAfter(checked.timeoutMs, this.#run.host);
    if (checked.schema !== undefined) checkSchema("schema", checked.schema);
    return this.act((acts) => acts.ask(name, parts, checked)) as Promise<never>;
  }

  report(activity: Activity): Promise<void> {
    if (!this.#run.host.agent.activity) return Promise.resolve();
    const { taskId, contextId } = this.#run;
    const status = { state: "TASK_STATE_WORKING" } as const;
    const statusUpdate = { taskId, contextId, status, metadata: activityMetadata(activity) };
    return this.act((acts) => acts.progress("activity", { statusUpdate }));
  }

  delegate(remote: RemoteAgent, input: DelegatedInput, options?: DelegateOptions): Promise<void> {
    return this.act((acts) => acts.delegate(remote, input, options));
  }

  detach(note?: Content, options: DetachOptions = {}): Promise<void> {
    checkOptions("task.detach", options, { timeoutMs: "any" });
    const entries: LogEntry[] =
      note === undefined ? [] : [statusEntry(this.#run, "TASK_STATE_WORKING", note)];
    const deadline = deadlineAfter(options.timeoutMs, this.#run.host);
    if (deadline !== undefined) entries.push({ deadline });
    return this.act((acts) => acts.endTurn([...entries, { turnDetached: true }]));
  }

  protected act<T>(act: (acts: TurnActs) => Promise<T>): Promise<T> {
    return this.#run.withTask(({ acts }) => act(acts));
  }
}
