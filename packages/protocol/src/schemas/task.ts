import { Type } from "@sinclair/typebox";
import { exactlyOneOf, Flag, Id, LooseId, optional, protoEnum, Struct, Timestamp } from "./fields.ts";
import { Artifact, Message } from "./message.ts";

/** The schema of the specification's `TaskState`. */
export const TaskState = protoEnum([
  "TASK_STATE_UNSPECIFIED",
  "TASK_STATE_SUBMITTED",
  "TASK_STATE_WORKING",
  "TASK_STATE_COMPLETED",
  "TASK_STATE_FAILED",
  "TASK_STATE_CANCELED",
  "TASK_STATE_INPUT_REQUIRED",
  "TASK_STATE_REJECTED",
  "TASK_STATE_AUTH_REQUIRED",
]);

/** The schema of the specification's `TaskStatus`. */
export const TaskStatus = Type.Object({
  state: TaskState,
  message: optional(Message),
  timestamp: optional(Timestamp),
});

/** The schema of the specification's `Task`. */
export const Task = Type.Object({
  id: Id,
  contextId: LooseId,
  status: TaskStatus,
  artifacts: optional(Type.Array(Artifact)),
  history: optional(Type.Array(Message)),
  metadata: optional(Struct),
});

/** The schema of the specification's `TaskStatusUpdateEvent`. */
export const TaskStatusUpdateEvent = Type.Object({
  taskId: Id,
  contextId: LooseId,
  status: TaskStatus,
  metadata: optional(Struct),
});

/** The schema of the specification's `TaskArtifactUpdateEvent`. */
export const TaskArtifactUpdateEvent = Type.Object({
  taskId: Id,
  contextId: LooseId,
  artifact: Artifact,
  append: optional(Flag),
  lastChunk: optional(Flag),
  metadata: optional(Struct),
});

/** The schema of the specification's `StreamResponse`. */
export const StreamResponse = Type.Object(
  {
    task: optional(Task),
    message: optional(Message),
    statusUpdate: optional(TaskStatusUpdateEvent),
    artifactUpdate: optional(TaskArtifactUpdateEvent),
  },
  exactlyOneOf("task", "message", "statusUpdate", "artifactUpdate"),
);
