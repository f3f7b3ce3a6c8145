import { once } from "node:events";
import { createHandler, defineAgent } from "@a2a/core";
import { onTestFinished } from "vitest";

export const origin = "https://agent.example";
export const endpoint = `${origin}/a2a`;

/** Does what the text of a message says. */
export const agent = defineAgent({
  name: "Peer",
  description: "Does as it is told.",
  skills: [{ id: "obey", name: "Obey", description: "Does as it is told.", tags: ["test"] }],
  async onMessage({ text, message, task, signal, tenant }) {
    if (task.resumed) return `Got ${text}`;
    if (text === "ask") return task.requireInput("Which one?");
    if (text === "tenant") return `Tenant ${tenant}`;
    if (text === "task") return task.stream({ name: "answer" }, ["one ", "two"]);
    if (text !== "hold") return message.parts;
    await task.working();
    if (!signal.aborted) await once(signal, "abort");
  },
});

/** A handler at `/a2a` that is closed after the test, and ways to call it as a peer would. */
export function serve(options = {}, fields = {}) {
  const handler = createHandler({ ...agent, ...fields }, { path: "/a2a", ...options });
  onTestFinished(() => handler.close({ drainMs: 0 }));

  async function call(method, path, body, headers = {}) {
    const type = body === undefined ? {} : { "content-type": "application/json" };
    const init = { method, headers: { ...type, ...headers }, body: JSON.stringify(body) };
    const response = await handler.fetch(new Request(path.startsWith("http") ? path : endpoint + path, init));
    const streams = response.headers.get("content-type")?.startsWith("text/event-stream");
    const text = streams ? "" : await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: text ? JSON.parse(text) : undefined,
      text: () => response.text(),
      events: async () =>
        [...(await response.text()).matchAll(/^data: ?(.*)$/gm)].map(([, data]) => JSON.parse(data)),
    };
  }

  return {
    handler,
    call,
    get: (path, headers) => call("GET", path, undefined, headers),
    post: (path, body, headers) => call("POST", path, body, headers),
    rpc: (method, params, headers, path = "") =>
      call("POST", path, { jsonrpc: "2.0", id: 1, method, params }, headers),
  };
}

const id = () => crypto.randomUUID();

/** Parameters of a send in 1.0, and in each spelling of 0.3. */
export const say = (text, fields) => ({
  message: { messageId: id(), role: "ROLE_USER", parts: [{ text }], ...fields },
});
export const sayV03 = (text, fields) => ({
  message: { kind: "message", messageId: id(), role: "user", parts: [{ kind: "text", text }], ...fields },
});
export const sayProto = (text, fields) => ({
  message: { messageId: id(), role: "ROLE_USER", content: [{ text }], ...fields },
});
