import type { ServerResponse } from "node:http";
import type { Reply, StreamedBody } from "../http/exchange.ts";

/** Writes a reply to a Node response. Headers that the application has set are kept. */
export function writeReply(response: ServerResponse, { status, headers, body }: Reply): void {
  if (response.destroyed || response.headersSent) {
    if (typeof body === "object") body.close();
    return;
  }
  const varies = headers.vary && response.getHeader("vary");
  if (varies) headers.vary = `${varies}, ${headers.vary}`;
  if (typeof body === "string") headers["content-length"] = String(Buffer.byteLength(body));
  response.writeHead(status, headers);
  if (typeof body === "object") void pump(body, response);
  else response.end(body);
}

async function pump(body: StreamedBody, response: ServerResponse): Promise<void> {
  let closed = false;
  let resume: (() => void) | undefined;
  response.on("drain", () => resume?.());
  response.on("close", () => {
    closed = true;
    body.close();
    resume?.();
  });
  for (let text = await body.next(); text !== undefined && !closed; text = await body.next()) {
    if (response.write(text)) continue;
    await new Promise<void>((resolve) => {
      resume = resolve;
    });
  }
  response.end();
}
