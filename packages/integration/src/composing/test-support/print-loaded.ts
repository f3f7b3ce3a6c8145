import { registerHooks } from "node:module";

// Serves one task, then prints the modules that this took. With the argument `typed`, the agent has a schema.

const loaded = [];
registerHooks({ load: (url, context, next) => loaded.push(url) && next(url, context) });

const { createHandler } = await import("@a2a/core");
const input = process.argv[2] === "typed" ? { "~standard": { validate: (value) => ({ value }) } } : undefined;
const handler = createHandler({
  name: "A",
  description: "B",
  input,
  onMessage: ({ task }) => task.complete(),
});
const response = await handler.fetch("http://agent.test/message:send", {
  method: "POST",
  headers: { "content-type": "application/json", "a2a-version": "1.0" },
  body: JSON.stringify({ message: { messageId: "1", role: "ROLE_USER", parts: [{ text: "Hi" }] } }),
});
console.log(JSON.stringify({ status: response.status, loaded }));
await handler.close();
