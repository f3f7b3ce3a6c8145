import { A2AError } from "@a2a/protocol";

/** The shell's conventions: 128 plus the number of the signal that would have ended another program. */
export const exitCodes = { ok: 0, failed: 1, usage: 2, interrupted: 130, pipeClosed: 141 } as const;

/** The command was typed wrongly, as opposed to having failed. */
export class UsageError extends Error {}

/** An error as plain JSON. */
export interface Failure {
  message: string;
  kind?: string;
  code?: number;
  status?: number | undefined;
  data?: unknown;
  /** What the user can do about it. */
  hint?: string | undefined;
}

const CREDENTIALS = "Give credentials that the agent accepts, with --token, --api-key or --header.";
const hints: Partial<Record<A2AError["kind"], string>> = {
  Unauthenticated: CREDENTIALS,
  PermissionDenied: CREDENTIALS,
  Unavailable: "Check that the agent is running, and that its card names a URL that can be reached.",
  TaskNotFound:
    "Check the id and the credentials. An agent that keeps its tasks in memory loses them when it restarts.",
  InvalidAgentResponse: "a2a check <url> may find the cause.",
};

export function toFailure(error: unknown): Failure {
  if (!(error instanceof A2AError)) return { message: error instanceof Error ? error.message : `${error}` };
  const { message, kind, code, status, data } = error;
  return { message, kind, code, status, data, hint: hints[kind] };
}
