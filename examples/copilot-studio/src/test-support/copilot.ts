import { once } from "node:events";
import { createServer } from "node:http";
import { a2a } from "@a2a/core/node";
import { onTestFinished } from "vitest";
import { createPlantHandler } from "../handler.ts";

export const question = "Which plant needs more light, a tomato plant or a strawberry plant?";

/** Listens on loopback until the test ends. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Starts the example, and gives its endpoint. */
export async function start(settings = {}) {
  const handler = createPlantHandler(settings);
  onTestFinished(() => handler.close());
  return `${(await listen(a2a(handler))).origin}/a2a/plants`;
}

/** Fetches a card as the maker's browser does. */
export const fetchCard = (url) => fetch(url, { headers: { origin: "https://copilotstudio.microsoft.com" } });

/** Sends a message as Copilot Studio does. `earlier` holds pairs of speaker and text. */
export function ask(url, text, { earlier = [], headers, wrap = (list) => list } = {}) {
  const history = [...earlier, ["", `${text}\n\n`]].map(([From, Text]) => ({
    From,
    Locale: "en-US",
    Text,
    Timestamp: "2025-11-03T10:00:00.000Z",
  }));
  const message = {
    kind: "message",
    role: "user",
    messageId: `message-${history.length}`,
    contextId: "conversation-1",
    parts: [{ kind: "text", text }],
    metadata: { "copilotstudio.microsoft.com/a2a/chathistory": wrap(history) },
  };
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8", accept: "text/event-stream", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: "call-1", method: "message/send", params: { message } }),
  });
}

export const answerOf = async (response) => (await response.json()).result.parts[0].text;
