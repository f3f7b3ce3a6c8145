import { type ListTasksResponse, type Task, textOf } from "@a2a/protocol";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Failure } from "../../src/failure.ts";
import { FailureNotice } from "../shared/notice.tsx";
import { StateBadge } from "../shared/state-badge.tsx";
import { dialect } from "../state/agent.ts";
import { changes, openTask } from "../state/conversation.ts";
import { perform } from "../state/perform.ts";

function Row({ task }: { task: Task }) {
  const { state, timestamp } = task.status;
  const opening = task.history?.[0];
  return (
    <li>
      <button type="button" class="task-row" onClick={() => openTask(task)}>
        <span class="clip">{(opening && textOf(opening)) || "Task"}</span>
        <StateBadge state={state} />
        <span class="id clip">{task.id}</span>
        <time>{timestamp && new Date(timestamp).toLocaleTimeString()}</time>
      </button>
    </li>
  );
}

/** Asks the agent only while it is shown, to keep the traffic quiet. */
export function TaskList() {
  const listed = useSignal<ListTasksResponse>();
  const failure = useSignal<Failure>();

  function load(pageToken?: string): () => void {
    const leave = new AbortController();
    const earlier = (pageToken && listed.value?.tasks) || [];
    void perform(
      { name: "list", pageToken, dialect: dialect.value },
      ({ tasks: page, failure: failed }) => {
        failure.value = failed;
        listed.value = page && { ...page, tasks: [...earlier, ...page.tasks] };
      },
      leave.signal,
    );
    return () => leave.abort();
  }
  useEffect(() => load(), [changes.value, dialect.value]);

  const { tasks, nextPageToken } = listed.value ?? {};
  return (
    <>
      <FailureNotice failure={failure.value} />
      {tasks?.length === 0 && <p class="empty">There are no tasks yet.</p>}
      <ul class="rows">
        {tasks?.map((task) => (
          <Row key={task.id} task={task} />
        ))}
      </ul>
      <div class="actions">
        <button type="button" class="button" onClick={() => load()}>
          Refresh
        </button>
        {nextPageToken && (
          <button type="button" class="button" onClick={() => load(nextPageToken)}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}
