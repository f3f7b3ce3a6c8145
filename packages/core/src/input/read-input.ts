import { A2AError, type Message } from "@a2a/protocol";
import { invalidParams } from "@a2a/protocol/wire";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { InputSchema } from "../agent/input.ts";
import { MAX_ISSUES, validate } from "./validate.ts";

// Loaded on demand, by agents that declare `input`.

/** Paths and descriptions can quote the caller's own keys and values. */
const MAX_QUOTE_LENGTH = 300;

const shorten = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : text;

const hasData = ({ parts }: Message): boolean => parts.some(({ data }) => data !== undefined);

function accessor(segment: PropertyKey | StandardSchemaV1.PathSegment): string {
  const key = String(typeof segment === "object" ? segment.key : segment);
  if (/^\d+$/.test(key)) return `[${key}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

function refusal(root: string, issues: readonly StandardSchemaV1.Issue[]): A2AError {
  const fieldViolations = issues.slice(0, MAX_ISSUES).map(({ path = [], message }) => ({
    field: shorten(root + Array.from(path, accessor).join("")),
    description: shorten(message),
  }));
  const problems = fieldViolations.map(({ field, description }) => `${field}: ${description}`);
  return new A2AError("InvalidParams", `Invalid parameters: ${problems.join("; ") || root}`, {
    data: [{ "@type": "type.googleapis.com/google.rpc.BadRequest", fieldViolations }],
  });
}

async function read(schema: InputSchema, { parts }: Message): Promise<{ value: unknown }> {
  const [index, second] = parts.flatMap(({ data }, at) => (data === undefined ? [] : [at]));
  if (second !== undefined) {
    throw invalidParams(`message.parts[${second}]`, "is a second data part, and this agent takes one");
  }
  // A copy, so that neither the schema nor the agent can change the task's history.
  const result = await validate(
    schema,
    index === undefined ? undefined : structuredClone(parts[index]?.data),
  );
  if (!result.issues) return { value: result.value };
  if (index === undefined) throw invalidParams("message.parts", "must include a data part");
  throw refusal(`message.parts[${index}].data`, result.issues);
}

/** The input of an arriving message, or nothing for a follow-up without data, which keeps its task's. */
export async function inputOfMessage(
  schema: InputSchema,
  message: Message,
): Promise<{ value: unknown } | undefined> {
  return message.taskId && !hasData(message) ? undefined : read(schema, message);
}

/** The input of a turn that brought none or runs again: the latest data that the caller gave the task. */
export async function inputOfTask(
  schema: InputSchema,
  message: Message,
  history: readonly Message[] = [],
): Promise<unknown> {
  const latest = hasData(message)
    ? message
    : history.findLast((said) => said.role === "ROLE_USER" && hasData(said));
  return (await read(schema, latest ?? history[0] ?? message)).value;
}
