import type { InputSchema } from "../../agent/input.ts";

/** Throws unless the last of `data` fits an agent's `output`. */
export async function checkData(schema: InputSchema, data: readonly unknown[]): Promise<void> {
  return (await import("../../input/check-output.ts")).checkOutput(schema, data);
}
