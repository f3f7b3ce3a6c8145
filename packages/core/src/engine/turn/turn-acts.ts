import type { Part } from "@a2a/protocol";
import type { InputSchema } from "../../agent/input.ts";
import type { DelegatedInput, DelegateOptions, RemoteAgent } from "../../agent/remote.ts";
import type { AskOptions } from "../../agent/task.ts";
import { handled } from "../../util/handled.ts";
import { ActWriter, type Description, type Output, type OutputKind } from "../acts/act-writer.ts";
import type { FileWriter, NewFile } from "../acts/files.ts";
import { endsTurn, type LogEntry } from "../log/entries.ts";
import type { TaskRunView } from "./host.ts";
import type { TurnWork } from "./turn-work.ts";

/** Carries out a turn's acts, each in its place in the journal. */
export class TurnActs extends ActWriter {
  readonly #run: TaskRunView;
  readonly #work: TurnWork;

  constructor(run: TaskRunView, work: TurnWork) {
    super();
    this.#run = run;
    this.#work = work;
  }

  step(name: string, work: () => unknown): Promise<unknown> {
    return this.#work.track("task.step", this.#work.journal.step(name, work));
  }

  ask(name: string, parts: Part[], options: AskOptions<InputSchema, unknown>): Promise<unknown> {
    return this.#work.track("task.ask", this.#work.questions.ask(name, parts, options));
  }

  delegate(remote: RemoteAgent, input: DelegatedInput, options?: DelegateOptions): Promise<void> {
    return this.#work.track("task.delegate", this.#run.host.delegate(this.#run, remote, input, options));
  }

  status(entry: LogEntry): Promise<void> {
    return endsTurn(entry) ? this.endTurn([entry]) : this.progress("status", entry);
  }

  progress(kind: string, entry: LogEntry): Promise<void> {
    if (this.#work.isUntouched) return this.#work.firstAct(kind, this.#run.write([entry]));
    const { journal, earlier } = this.#work;
    const act = journal.beginAct(kind);
    return handled(journal.endAct(act, this.#run.write(earlier?.wasSeen(act.position) ? [] : [entry])));
  }

  endTurn(entries: LogEntry[]): Promise<void> {
    if (this.#run.open) this.#work.reportLoss();
    return handled(this.#run.write(entries));
  }

  protected addFile(file: Omit<NewFile, keyof FileWriter>): Promise<void> {
    const { host, scope, taskId, signal, done } = this.#run;
    return host.files.add({ ...file, key: { ...scope, id: taskId }, signal, done });
  }

  protected beginOutput(kind: OutputKind, description: Description): Output {
    const work = this.#work;
    if (kind === "artifact" && work.isUntouched) {
      const { artifactId = crypto.randomUUID() } = description;
      return { artifactId, sink: this.#run, end: (written) => work.firstAct(kind, written as Promise<void>) };
    }
    return work.outputs.begin(work.journal, kind, description, (act) => work.track(`task.${kind}`, act));
  }
}
