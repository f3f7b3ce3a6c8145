import { expect, test } from "vitest";
import { TaskState } from "./schemas/index.ts";
import { isInterrupted, isSettled, isTerminal } from "./states.ts";

const statesThat = (passes) =>
  TaskState.protoNumbers.filter(passes).map((state) => state.replace("TASK_STATE_", ""));

test("every state is active, interrupted or terminal", () => {
  expect(statesThat(isTerminal)).toEqual(["COMPLETED", "FAILED", "CANCELED", "REJECTED"]);
  expect(statesThat(isInterrupted)).toEqual(["INPUT_REQUIRED", "AUTH_REQUIRED"]);
  expect(statesThat((state) => !isSettled(state))).toEqual(["UNSPECIFIED", "SUBMITTED", "WORKING"]);
});
