import type { TSchema } from "@sinclair/typebox";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { InputSchema, TypeBoxValidator } from "../agent/input.ts";

type Result = StandardSchemaV1.Result<unknown>;

/** More would let a large, wrong input make a larger answer. */
export const MAX_ISSUES = 20;

/** The keys of a JSON Pointer. */
const keysOf = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

function failure(errors: ReturnType<TypeBoxValidator["Errors"]>): Result {
  const issues: StandardSchemaV1.Issue[] = [];
  for (const { message, path, instancePath } of errors) {
    // TypeBox blames the value for a format that the agent did not register.
    if (message.startsWith("Unknown format")) throw new TypeError(`The agent's input schema: ${message}`);
    if (issues.push({ message, path: keysOf(instancePath ?? path ?? "") }) === MAX_ISSUES) break;
  }
  return { issues };
}

let typeBox: typeof import("@sinclair/typebox/value") | undefined;

/** Interprets the schema, since TypeBox's compiler needs `eval`. */
async function validateTypeBox(schema: TSchema, data: unknown): Promise<Result> {
  typeBox ??= await import("@sinclair/typebox/value");
  const { Value, TransformDecodeError } = typeBox;
  const value = Value.Default(schema, data);
  if (!Value.Check(schema, value)) return failure(Value.Errors(schema, value));
  try {
    return { value: Value.Decode(schema, value) };
  } catch (error) {
    if (!(error instanceof TransformDecodeError)) throw error;
    // What a transform throws was not written for callers.
    return failure([{ path: error.path, message: "Could not be decoded" }]);
  }
}

/** Validates with any kind of schema, and gives the result as a Standard Schema would. May change `data`. */
export function validate(schema: InputSchema, data: unknown): Result | Promise<Result> {
  if ("~standard" in schema) return (schema as StandardSchemaV1)["~standard"].validate(data);
  if (!("Check" in schema)) return validateTypeBox(schema as TSchema, data);
  const validator = schema as TypeBoxValidator;
  return validator.Check(data) ? { value: data } : failure(validator.Errors(data));
}
