import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { isObject } from "@a2a/protocol/wire";
import mime from "mime";
import { toFailure } from "../failure.ts";
import { locations } from "../locations.ts";
import { LOOPBACK_NAMES } from "../util/loopback.ts";
import type { Perform } from "./actions.ts";
import { type Action, LARGEST_UPLOAD_BYTES, type Update } from "./api.ts";

/** Room for base64 and for the text. */
const LARGEST_BODY_BYTES = LARGEST_UPLOAD_BYTES * 1.5;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const HEADERS = new Map([
  ["content-security-policy", POLICY.join("; ")],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "same-origin"],
  ["cache-control", "no-store"],
]);

/**
 * The server lends the user's credentials to whoever it serves. Host stops a site whose name resolves
 * to loopback, and Origin stops any other. The port is left open for the sake of forwarded ones.
 */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const local = LOOPBACK_NAMES.includes(host.replace(/:\d+$/, ""));
  return local && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain", connection: "close" }).end(reason);
}

async function act(request: IncomingMessage, response: ServerResponse, perform: Perform): Promise<void> {
  // No form, and no script on another site, can send this type without the browser asking first.
  if (request.headers["content-type"] !== "application/json") return refuse(response, 415, "Send JSON.");
  if (!(Number(request.headers["content-length"]) <= LARGEST_BODY_BYTES)) {
    return refuse(response, 413, "The request is too large, or does not give its length.");
  }
  const action = await json(request).catch(() => undefined);
  if (!isObject(action)) return refuse(response, 400, "Send a JSON object.");

  const left = new AbortController();
  const { signal } = left;
  response.on("close", () => left.abort());
  response.writeHead(200, { "content-type": "text/event-stream" });
  let drained: Promise<void> | undefined;
  const resume = (): void => {
    drained = undefined;
  };
  async function emit(update: Update): Promise<void> {
    if (signal.aborted || response.writableEnded) return;
    if (response.write(`data: ${JSON.stringify(update)}\n\n`)) return;
    drained ??= once(response, "drain", { signal }).then(resume, resume);
    await drained;
  }
  await perform(action as Action, emit, signal).catch((error) => emit({ failure: toFailure(error) }));
  response.end();
}

/** Serves the page, and the actions that it asks for. */
export function createInspectorServer(perform: Perform): Server {
  const files = new Map(
    readdirSync(locations.page).map((name) => [`/${name}`, readFileSync(join(locations.page, name))]),
  );
  return createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (!isOwn(request))
      return refuse(response, 403, "The inspector answers only its own page, on loopback.");
    const [path = ""] = (request.url ?? "").split("?");
    if (request.method === "POST" && path === "/api") {
      return void act(request, response, perform).catch(() => response.destroy());
    }
    const name = path === "/" ? "/index.html" : path;
    const file = files.get(name);
    if (!file || (request.method !== "GET" && request.method !== "HEAD"))
      return refuse(response, 404, "Not found.");
    response.writeHead(200, { "content-type": mime.getType(name) ?? "application/octet-stream" }).end(file);
  });
}
