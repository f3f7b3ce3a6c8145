import { type AgentCard, type FileContent, schemasOf, textOf, withoutAsides } from "@a2a/protocol";
import type { AgentClient } from "./client.ts";
import { artifactsText, type Reply } from "./reply.ts";

/** What a model is told of a remote agent, in place of what its card says. */
export interface ToolOptions {
  /** Default: the card's name, in lower case with underscores. */
  name?: string;
  /** Default: the card's name, description and skills. */
  description?: string;
}

/** What a model gives the tool. */
export interface ToolInput {
  message: string;
  /** For an agent whose card has an input schema. */
  data?: unknown;
  /** From an earlier result, to answer its question. */
  taskId?: string;
  /** From an earlier result, to go on with its conversation. */
  contextId?: string;
}

/** What the tool gives a model. Only progress is `working`. */
export interface ToolResult {
  status: "working" | "completed" | "input-required" | "auth-required";
  /** The answer, the question, or a note of progress. */
  text: string;
  /** What a waiting agent has written so far, which its question may be about. */
  draft?: string;
  data?: unknown;
  /** The answer's files, without their bytes. */
  files?: Pick<FileContent, "filename" | "mediaType" | "url">[];
  /** The JSON Schema of the answer to a question. */
  schema?: Record<string, unknown>;
  /** Set while the agent waits for an answer. */
  taskId?: string;
  contextId?: string;
}

/** A remote agent in the terms that every framework's tools have. It keeps no conversation. */
export interface RemoteTool {
  name: string;
  description: string;
  /** The JSON Schema of `ToolInput`. */
  inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
  /** Yields progress, and last the result. A failure is thrown, in words for the model. An abort cancels the task. */
  call(
    input: ToolInput,
    options?: { signal?: AbortSignal | undefined },
  ): AsyncGenerator<ToolResult, ToolResult>;
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * All users of a tool are one caller to the remote, so two models that made up the id "1" would share a
 * conversation. An id that is easy to make up is therefore shown with a checksum.
 */
function shown(id: string): string {
  if (UUID.test(id)) return id;
  const sum = [...id].reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `${id}~${(sum >>> 0).toString(36)}`;
}

function readId(name: string, given: unknown): string | undefined {
  // Models fill in what they should leave out.
  if (given === undefined || given === null || given === "") return undefined;
  const id = String(given).replace(/~\w*$/, "");
  if (shown(id) === given) return id;
  throw new TypeError(`That ${name} is not from a result of this tool. Copy it exactly, or leave it out.`);
}

function nameOf({ name }: AgentCard): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return (words?.join("_") ?? "agent").replace(/^\d/, "_$&").slice(0, 64);
}

function describe({ name, description, skills }: AgentCard): string {
  const others = skills.filter((skill) => skill.description !== description);
  return [`${name}: ${description}`, ...others.map((skill) => `- ${skill.name}: ${skill.description}`)].join(
    "\n",
  );
}

function inputSchemaOf(card: AgentCard): RemoteTool["inputSchema"] {
  const { input } = schemasOf(card);
  // The schema's references to its own parts must follow it to its new place.
  const data =
    input &&
    JSON.parse(JSON.stringify({ ...input, $id: undefined, $schema: undefined }), (key, value) =>
      key === "$ref" && typeof value === "string" ? value.replace(/^#(?=\/|$)/, "#/properties/data") : value,
    );
  const text = (description: string): object => ({ type: "string", description });
  return {
    type: "object",
    properties: {
      message: text("What to tell the agent, or the answer to its question."),
      ...(data && {
        data: { description: "The agent's input. Give it unless you answer a question.", ...data },
      }),
      taskId: text("Only to answer a question: the taskId of the input-required result that asked it."),
      contextId: text("Only to go on with a conversation: the contextId of an earlier result."),
    },
    required: ["message"],
  };
}

const statuses: Record<string, ToolResult["status"]> = {
  TASK_STATE_COMPLETED: "completed",
  TASK_STATE_INPUT_REQUIRED: "input-required",
  TASK_STATE_AUTH_REQUIRED: "auth-required",
};

function resultOf(name: string, { task, message, text, data, question }: Reply): ToolResult {
  const status = task ? statuses[task.status.state] : "completed";
  if (!status) {
    const state = task?.status.state.replace("TASK_STATE_", "").toLowerCase();
    throw new Error(`The task of ${name} ended as ${state}. ${textOf(task?.status.message ?? [])}`.trim());
  }
  const { contextId } = task ?? message;
  const files = (task ? (task.artifacts ?? []) : [message])
    .flatMap(({ parts }) => parts)
    .filter(({ raw, url }) => raw !== undefined || url !== undefined)
    .map(({ filename, mediaType, url }) => ({
      filename,
      mediaType,
      url: url?.startsWith("data:") ? undefined : url,
    }));
  const draft = task && status !== "completed" && artifactsText(task);
  return {
    status,
    text,
    ...(draft && draft !== text && { draft }),
    ...(data !== undefined && { data }),
    ...(files.length > 0 && { files }),
    ...(question?.schema && { schema: question.schema }),
    ...(task && status !== "completed" && { taskId: shown(task.id) }),
    ...(contextId && { contextId: shown(contextId) }),
  };
}

/** Describes and calls a remote agent as a tool, for a framework's own kind of tool to wrap. */
export function remoteTool(agent: AgentClient, options: ToolOptions = {}): RemoteTool {
  const card = agent?.card;
  if (!card) throw new TypeError("A tool is made from a client: pass what `await connect(url)` gives.");
  return {
    name: options.name ?? nameOf(card),
    description: options.description ?? describe(card),
    inputSchema: inputSchemaOf(card),
    async *call(input, { signal } = {}) {
      if (typeof input?.message !== "string") throw new TypeError("The input needs a message, as a string.");
      const { message, data } = input;
      const parts =
        data === undefined || data === null ? [message] : [...(message ? [message] : []), { data }];
      const run = agent.stream(parts, {
        taskId: readId("taskId", input.taskId),
        contextId: readId("contextId", input.contextId),
        signal,
        cancelOnAbort: true,
      });
      for await (const { task, statusUpdate } of run) {
        const status = (statusUpdate ?? task)?.status;
        const text =
          status?.state === "TASK_STATE_WORKING" && status.message && textOf(withoutAsides(status.message));
        if (text) yield { status: "working", text };
      }
      const result = resultOf(card.name, await run.result());
      yield result;
      return result;
    },
  };
}
