import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { connect } from "@a2a/client";
import { createHandler, dataPart, defineAgent, filePart } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { onTestFinished } from "vitest";

export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** Serves a request listener on loopback for one test. */
export async function listen(listener) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    listener(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** An agent that does as its message's first word says. "slow" stops halfway until `release`. */
export async function serveAgent(options = {}, overrides = {}) {
  const gate = Promise.withResolvers();
  async function* halves(signal) {
    yield "First half. ";
    await Promise.race([gate.promise, once(signal, "abort")]);
    yield "Second half.";
  }
  const agent = defineAgent({
    name: "Clerk",
    description: "Does as it is told.",
    skills: [{ id: "obey", name: "Obey", description: "Obeys.", tags: ["test"], examples: ["report"] }],
    async onMessage({ text, task, message, contextId, signal, user }) {
      if (task.resumed) return `Thanks for ${text}`;
      switch (text.split(" ")[0]) {
        case "ask":
          return task.requireInput("Which order?");
        case "fail":
          return task.fail("Out of paper");
        case "context":
          return contextId;
        case "whoami":
          return user.id;
        case "mirror":
          return task.artifact({ name: "mirror" }, message.parts.slice(1));
        case "slow":
          await task.working("Thinking");
          return task.stream({ name: "essay" }, halves(signal));
        case "report":
          await task.working("Writing");
          await task.stream({ name: "summary" }, ["Net ", "30"]);
          await task.artifact({ name: "terms" }, dataPart({ days: 30 }));
          return task.artifact(
            { name: "chart" },
            filePart(PIXEL, { filename: "chart.png", mediaType: "image/png" }),
          );
        default:
          return `Echo: ${text}`;
      }
    },
    ...overrides,
  });
  const handler = createHandler(agent, options);
  const server = await listen(a2a(handler));
  onTestFinished(() => handler.close({ drainMs: 0 }));
  return { ...server, handler, release: gate.resolve, client: () => connect(server.url) };
}

/**
 * An agent written by hand, for faults that the SDK cannot have. It speaks JSON-RPC 1.0 rightly, apart
 * from the fields of the card and the methods given. A method returns its envelope's content, or
 * nothing if it has answered by itself.
 */
export async function serveByHand({ card = (_url) => ({}), methods = {} } = {}) {
  const failure = (code) => ({ error: { code, message: "No" } });
  const hello = { result: { message: { messageId: "m", role: "ROLE_AGENT", parts: [{ text: "Hi" }] } } };
  const all = {
    GetTask: () => failure(-32001),
    SendMessage: ({ message }) => (message ? hello : failure(-32602)),
    ...methods,
  };
  const server = await listen(async (request, response) => {
    const json = (value) => response.setHeader("content-type", "application/json").end(JSON.stringify(value));
    if (request.url === "/.well-known/agent-card.json") {
      return json({
        name: "By hand",
        description: "Has faults.",
        version: "1",
        supportedInterfaces: [jsonRpcAt(`${server.url}/rpc`)],
        capabilities: {},
        defaultInputModes: ["text/plain"],
        defaultOutputModes: ["text/plain"],
        skills: [{ id: "a", name: "A", description: "A.", tags: [] }],
        ...card(server.url),
      });
    }
    if (request.url !== "/rpc") return response.writeHead(404, { "content-type": "text/html" }).end("<p>No");
    const call = await readText(request)
      .then(JSON.parse)
      .catch(() => undefined);
    const reply = (content) => content && json({ jsonrpc: "2.0", id: call?.id ?? null, ...content });
    if (!call) return reply(failure(-32700));
    if (request.headers["a2a-version"] === "99.0") return reply(failure(-32009));
    reply((all[call.method] ?? all.other ?? (() => failure(-32601)))(call.params, response));
  });
  return server;
}

export const jsonRpcAt = (url) => ({ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" });

/** A method for `serveByHand` that streams these results. */
export const streaming =
  (results, { end = true } = {}) =>
  (_params, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const result of results)
      response.write(`data: ${JSON.stringify({ jsonrpc: "2.0", id: 1, result })}\n\n`);
    if (end) response.end();
  };
