import { isInterrupted, isSettled, type Part, type Task } from "@a2a/protocol";
import { computed, signal } from "@preact/signals";
import type { Action } from "../../src/inspector/api.ts";
import { dialect } from "./agent.ts";
import { Answer } from "./answer.ts";
import { perform } from "./perform.ts";

/** What was said, and the answer to it. Earlier messages of a task that was opened have no answer. */
export interface Entry {
  id: number;
  said?: { by: "user" | "agent"; parts: Part[] };
  answer?: Answer;
}

export const entries = signal<Entry[]>([]);
/** Goes up whenever a task may have changed, for the task list. */
export const changes = signal(0);

const answers = computed(() => entries.value.flatMap(({ answer }) => answer ?? []));
export const busy = computed(() => answers.value.at(-1)?.live.value === true);
export const contextId = computed(() =>
  answers.value.map(({ task, message }) => (task.value ?? message.value)?.contextId).findLast(Boolean),
);

/** The answer whose task the next message goes to. */
export const waiting = computed(() => {
  const latest = answers.value.findLast(({ task }) => task.value);
  if (!latest?.task.value || !isInterrupted(latest.task.value.status.state)) return undefined;
  // The task was ended or dropped elsewhere. Holding on to it would fail every later message.
  const gone = answers.value
    .slice(answers.value.indexOf(latest))
    .some(({ failure }) => ["TaskNotFound", "UnsupportedOperation"].includes(failure.value?.kind ?? ""));
  return gone ? undefined : latest;
});

let lastId = 0;

function add(...added: Omit<Entry, "id">[]): void {
  entries.value = [...entries.value, ...added.map((entry) => ({ ...entry, id: ++lastId }))];
}

async function run(answer: Answer, action: Action): Promise<void> {
  const { signal } = answer.reading;
  await perform(
    { ...action, dialect: dialect.value },
    (update) => {
      const first = !answer.task.value;
      answer.see(update);
      const state = answer.task.value?.status.state;
      if (first && state) changes.value++;
      // A subscription stays open while its task waits, and would see the next answer a second time.
      if (action.name === "watch" && state && isInterrupted(state)) answer.reading.abort();
    },
    signal,
  );
  answer.live.value = false;
  changes.value++;
}

export function send(parts: Part[]): void {
  const asked = waiting.value;
  const action: Action = { name: "send", parts, contextId: contextId.value, taskId: asked?.task.value?.id };
  const answer = new Answer(asked);
  add({ said: { by: "user", parts }, answer });
  void run(answer, action);
}

export async function cancel(answer: Answer): Promise<void> {
  const id = answer.task.value?.id;
  if (id === undefined) return;
  await perform({ name: "cancel", id, dialect: dialect.value }, (update) => {
    answer.see(update);
    // The task is now whole, so chunks still on their way would be added twice.
    if (update.event?.task && isSettled(update.event.task.status.state)) answer.reading.abort();
  });
  changes.value++;
}

/** Stops reading. A task that is running goes on. */
export function startOver(): void {
  for (const answer of answers.value) answer.reading.abort();
  entries.value = [];
}

/** Shows a task from the list, and follows it if it is running. */
export function openTask({ id, history = [], status }: Task): void {
  startOver();
  const answer = new Answer();
  const earlier = history.filter(({ messageId }) => messageId !== status.message?.messageId);
  const said = earlier.map(
    ({ role, parts }): Omit<Entry, "id"> => ({
      said: { by: role === "ROLE_USER" ? "user" : "agent", parts },
    }),
  );
  add(...said, { answer });
  void run(answer, { name: "watch", id });
}
