import { once } from "node:events";
import { createServer } from "node:http";
import { registerHooks } from "node:module";

// Calls an echo agent on Node's adapter in every way, then prints its answers and the files that this took.

const loaded = [];
registerHooks({ load: (url, context, next) => loaded.push(url) && next(url, context) });

const { a2a } = await import("@a2a/core/node");
const server = createServer(a2a({ name: "Echo", description: "Echoes.", onMessage: ({ text }) => text }));
await once(server.listen(0, "127.0.0.1"), "listening");

async function call(path, body) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  return (await fetch(`http://127.0.0.1:${server.address().port}${path}`, body && post)).text();
}
const rpc = (method, message) => call("/", { jsonrpc: "2.0", id: 1, method, params: { message } });
const message = { messageId: "1", role: "ROLE_USER", parts: [{ text: "Echo" }] };
const legacy = { kind: "message", messageId: "2", role: "user", parts: [{ kind: "text", text: "Echo" }] };
const answers = [
  await call("/.well-known/agent-card.json"),
  await call("/message:send", { message }),
  await rpc("SendMessage", message),
  await rpc("SendStreamingMessage", message),
  await rpc("message/send", legacy),
];
console.log(JSON.stringify({ answers, files: loaded.filter((url) => url.startsWith("file:")) }));
server.close();
