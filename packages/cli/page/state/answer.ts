import { type Message, type StreamResponse, type Task, TaskReducer, type TaskStatus } from "@a2a/protocol";
import { signal } from "@preact/signals";
import type { Failure } from "../../src/failure.ts";
import type { Update } from "../../src/inspector/api.ts";

/** One status of a task, and when it was reached. */
export interface Step {
  status: TaskStatus;
  time: number;
}

const keyOf = ({ state, message }: TaskStatus): string => JSON.stringify([state, message?.parts]);

/** What the agent said to one message, as it arrives. An answer to a question goes on from the one that asked. */
export class Answer {
  readonly task = signal<Task>();
  readonly message = signal<Message>();
  readonly steps = signal<Step[]>([]);
  readonly failure = signal<Failure>();
  readonly live = signal(true);
  /** Set once a later answer shows the same task. */
  readonly continued = signal(false);
  readonly reading = new AbortController();
  readonly #reducer: TaskReducer;
  readonly #earlier: Answer | undefined;

  constructor(earlier?: Answer) {
    this.#earlier = earlier;
    this.#reducer = new TaskReducer(earlier?.task.value);
    this.steps.value = earlier?.steps.value ?? [];
  }

  see({ event, failure }: Update): void {
    this.failure.value = failure;
    if (event?.message && !this.task.value) this.message.value = event.message;
    else if (event) this.#apply(event);
  }

  #apply(event: StreamResponse): void {
    if (this.#earlier) this.#earlier.continued.value = true;
    this.#reducer.apply(event);
    this.task.value = this.#reducer.snapshot();
    const status = (event.task ?? event.statusUpdate)?.status;
    const last = this.steps.value.at(-1);
    if (!status || (last && keyOf(last.status) === keyOf(status))) return;
    // A state with nothing said gives way to the same state with a note.
    const bare = last?.status.state === status.state && !last.status.message;
    this.steps.value = [
      ...this.steps.value.slice(0, bare ? -1 : undefined),
      { status, time: Date.parse(status.timestamp ?? "") || Date.now() },
    ];
  }
}
