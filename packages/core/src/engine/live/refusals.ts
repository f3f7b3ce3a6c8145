import { A2AError } from "@a2a/protocol";

// Why a task does not take a message.

/** A write's rejection when its receipt shows that the message was taken already. */
export class DuplicateMessage extends Error {
  readonly taskId: string;

  constructor(taskId: string) {
    super("The same message has already started a turn.");
    this.taskId = taskId;
  }
}

export class TaskHasEnded extends A2AError {
  constructor() {
    super("UnsupportedOperation", "The task has ended and takes no more messages.");
  }
}
