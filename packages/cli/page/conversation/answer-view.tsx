import { isInterrupted, isTerminal, type Part, type Task, textOf } from "@a2a/protocol";
import { stateName } from "../../src/util/words.ts";
import { FailureNotice } from "../shared/notice.tsx";
import { StateBadge, toneOf } from "../shared/state-badge.tsx";
import type { Answer, Step } from "../state/answer.ts";
import { cancel } from "../state/conversation.ts";
import { Parts } from "./parts.tsx";

function elapsed(milliseconds: number): string {
  return milliseconds < 1000 ? `+${milliseconds} ms` : `+${(milliseconds / 1000).toFixed(1)} s`;
}

/** The last step's message is left out if it is shown in full below. */
function Timeline({ steps, lastNote }: { steps: Step[]; lastNote: boolean }) {
  const start = steps[0]?.time ?? 0;
  return (
    <ol class="timeline" aria-label="Timeline">
      {steps.map(({ status: { state, message }, time }, index) => (
        <li class={toneOf(state)}>
          <span class="dot" />
          <span class="step-state">{stateName(state)}</span>
          <span class="step-note">
            {message && (lastNote || index < steps.length - 1) && textOf(message)}
          </span>
          <time>{index ? elapsed(Math.max(0, time - start)) : new Date(time).toLocaleTimeString()}</time>
        </li>
      ))}
    </ol>
  );
}

function TaskView({ answer, task }: { answer: Answer; task: Task }) {
  const { state, message } = task.status;
  const spoken = (isInterrupted(state) || isTerminal(state)) && message;
  // The later answer shows the task, so only its question stays here.
  if (answer.continued.value) return message ? <Bubble by="agent" parts={message.parts} /> : null;
  return (
    <article class="task" aria-label={`Task ${task.id}`}>
      <header>
        <strong>Task</strong>
        <span class="id clip">{task.id}</span>
        <span class="spacer" />
        {!isTerminal(state) && (
          <button type="button" class="button" onClick={() => cancel(answer)}>
            Cancel task
          </button>
        )}
        <StateBadge state={state} />
      </header>
      <Timeline steps={answer.steps.value} lastNote={!spoken} />
      {task.artifacts?.map(({ artifactId, name, description, parts }) => (
        <section key={artifactId} class="artifact" aria-label={`Artifact ${name ?? artifactId}`}>
          <h3>{name ?? "Artifact"}</h3>
          {description && <p class="muted">{description}</p>}
          <Parts parts={parts} name={name} />
        </section>
      ))}
      {spoken && (
        <div class={`spoken ${toneOf(state)}`}>
          <Parts parts={spoken.parts} />
        </div>
      )}
    </article>
  );
}

export function Bubble({ by, parts }: { by: "user" | "agent"; parts: Part[] }) {
  return (
    <article class={`bubble from-${by}`} aria-label={by === "user" ? "You said" : "The agent said"}>
      <Parts parts={parts} />
    </article>
  );
}

export function AnswerView({ answer }: { answer: Answer }) {
  const [task, message] = [answer.task.value, answer.message.value];
  return (
    <>
      {message && <Bubble by="agent" parts={message.parts} />}
      {task && <TaskView answer={answer} task={task} />}
      {!task && !message && answer.live.value && (
        <p class="thinking" role="status" aria-label="Waiting for the agent">
          <span class="dot" />
          <span class="dot" />
          <span class="dot" />
        </p>
      )}
      <FailureNotice failure={answer.failure.value} />
    </>
  );
}
