import { isSettled } from "../states.ts";
import type { Artifact, StreamResponse, Task, TaskState, TaskStatus } from "../types.ts";
import { encodeMessage, encodePart } from "./encode-message.ts";
import type { Fields } from "./fields.ts";
import type { Spelling } from "./syntax.ts";

function encodeState(state: TaskState, spelling: Spelling): string {
  if (spelling === "proto") return state === "TASK_STATE_CANCELED" ? "TASK_STATE_CANCELLED" : state;
  if (state === "TASK_STATE_UNSPECIFIED") return "unknown";
  return state.slice("TASK_STATE_".length).toLowerCase().replace("_", "-");
}

function encodeStatus({ state, message, timestamp }: TaskStatus, spelling: Spelling): Fields {
  return {
    state: encodeState(state, spelling),
    message: message && encodeMessage(message, spelling),
    timestamp,
  };
}

function encodeArtifact(artifact: Artifact, spelling: Spelling): Fields {
  return { ...artifact, parts: artifact.parts.map((part) => encodePart(part, spelling)) };
}

export function encodeTask(task: Task, spelling: Spelling): Fields {
  return {
    kind: spelling === "json" ? "task" : undefined,
    ...task,
    status: encodeStatus(task.status, spelling),
    artifacts: task.artifacts?.map((artifact) => encodeArtifact(artifact, spelling)),
    history: task.history?.map((message) => encodeMessage(message, spelling)),
  };
}

/** Writes the answer to a message or one event of a stream. */
export function encodeEvent(event: StreamResponse, spelling: Spelling): Fields {
  const wrap = (name: keyof StreamResponse, kind: string, fields: Fields): Fields =>
    spelling === "json" ? { kind, ...fields } : { [name]: fields };
  const { task, message, statusUpdate, artifactUpdate } = event;
  if (artifactUpdate) {
    const artifact = encodeArtifact(artifactUpdate.artifact, spelling);
    return wrap("artifactUpdate", "artifact-update", { ...artifactUpdate, artifact });
  }
  if (statusUpdate) {
    const status = encodeStatus(statusUpdate.status, spelling);
    const final = isSettled(statusUpdate.status.state);
    return wrap("statusUpdate", "status-update", { ...statusUpdate, status, final });
  }
  if (message) return wrap("message", "message", encodeMessage(message, spelling));
  return task ? wrap("task", "task", encodeTask(task, spelling)) : {};
}
