import { decodeMessage, decodeParts, decodeState } from "./decode-message.ts";
import { type Fields, field, ifList, ifObject } from "./fields.ts";
import type { Spelling } from "./syntax.ts";

function decodeStatus(value: unknown, spelling: Spelling): unknown {
  return ifObject(value, (status) => ({
    // ProtoJSON leaves out an enum's zero value.
    state: decodeState(status.state ?? (spelling === "proto" ? 0 : undefined)),
    message: decodeMessage(status.message ?? status.update, spelling),
    timestamp: status.timestamp,
  }));
}

function decodeArtifact(value: unknown, spelling: Spelling): unknown {
  return ifObject(value, (artifact) => ({ ...artifact, parts: decodeParts(artifact.parts, spelling) }));
}

/** Reads a task or an update to one, since no field means two things among them. */
export function decodeTask(value: unknown, spelling: Spelling): unknown {
  return ifObject(value, (task) => ({
    ...task,
    status: decodeStatus(task.status, spelling),
    history: ifList(task.history, (message) => decodeMessage(message, spelling)),
    artifacts: ifList(task.artifacts, (artifact) => decodeArtifact(artifact, spelling)),
    artifact: decodeArtifact(task.artifact, spelling),
  }));
}

/** Goes by the fields, not by `kind`, which early .NET leaves out. */
function wrap(event: Fields): Fields {
  if (event.artifact) return { artifactUpdate: event };
  if (event.status) return event.id ? { task: event } : { statusUpdate: event };
  return event.role ? { message: event } : event;
}

/** Reads the answer to a message or one event of a stream, whether bare or in a proto wrapper. */
export function decodeEvent(value: unknown, spelling: Spelling): unknown {
  return ifObject(value, (fields) => {
    const event = wrap(fields);
    return {
      task: decodeTask(event.task, spelling),
      message: decodeMessage(event.message ?? event.msg, spelling),
      statusUpdate: decodeTask(field(event, "statusUpdate"), spelling),
      artifactUpdate: decodeTask(field(event, "artifactUpdate"), spelling),
    };
  });
}
