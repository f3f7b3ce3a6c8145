import { A2AError, invalidParams } from "../errors.ts";
import { type Reader, Violation } from "./reader.ts";

const pathOf = (root: string, violation: Violation): string => (root + violation.path).replace(/^\./, "");

/** Reads what a caller sent. Throws InvalidParams with the path of the field, starting at `root`. */
export function validateInput<T>(read: Reader<T>, value: unknown, root = ""): T {
  try {
    return read(value, false);
  } catch (error) {
    throw error instanceof Violation ? invalidParams(pathOf(root, error) || "params", error.problem) : error;
  }
}

/** Reads what an agent answered. Throws InvalidAgentResponse with the path of the field. */
export function validateResponse<T>(read: Reader<T>, value: unknown, root = "result"): T {
  try {
    return read(value, true);
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    throw new A2AError("InvalidAgentResponse", `Invalid response: ${pathOf(root, error)} ${error.problem}`);
  }
}
