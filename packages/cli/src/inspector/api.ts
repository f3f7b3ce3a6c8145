// What the page and its server say to each other. The page never names a URL and never holds a secret:
// it asks for an action, and the server's client makes the calls.
import type { AgentCard, Endpoint, ListTasksResponse, Part, StreamResponse } from "@a2a/client";
import type { Finding } from "../check/finding.ts";
import type { Failure } from "../failure.ts";

/** The files of one message, before base64. */
export const LARGEST_UPLOAD_BYTES = 20e6;

/** Which of the card's interfaces to call. */
export type Dialect = Pick<Endpoint, "protocolBinding" | "version">;

/** The body of a POST to `/api`. */
export type Action = { dialect?: Dialect | undefined } & (
  | { name: "discover" }
  | { name: "send"; parts: Part[]; contextId: string | undefined; taskId: string | undefined }
  | { name: "list"; pageToken: string | undefined }
  | { name: "watch" | "cancel"; id: string }
);

export interface AgentInfo {
  url: string;
  card: AgentCard;
  servedCard: unknown;
  findings: Finding[];
  /** The first is the one that the flags and the card choose. */
  dialects: Dialect[];
}

/** A request to the agent, with the names of variables in place of its secrets. */
export interface WireRequest {
  method: string;
  url: string;
  headers: [name: string, value: string][];
  body: string | undefined;
  curl: string;
}

/** A step of one HTTP exchange with the agent. */
export interface WireUpdate {
  id: string;
  request?: WireRequest;
  response?: { status: number; headers: [name: string, value: string][] };
  chunk?: string;
  end?: { milliseconds: number; bytes: number; clipped: boolean; error?: string | undefined };
}

/** One event of the stream that answers an action. */
export interface Update {
  agent?: AgentInfo;
  event?: StreamResponse;
  tasks?: ListTasksResponse;
  wire?: WireUpdate;
  failure?: Failure;
}
