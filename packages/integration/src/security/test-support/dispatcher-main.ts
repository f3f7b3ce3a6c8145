// Run as `dispatcher-main.ts <client|webhook> <set|unset> <url>`. Prints what became of Node's own fetch.
import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";

const [user, setUp, url] = process.argv.slice(2);
const DISPATCHER = Symbol.for("undici.globalDispatcher.1");
const seen = [];

if (setUp === "set") {
  // As a proxy or an instrument would, wraps the dispatcher that Node makes when it loads fetch.
  await fetch("data:,");
  const inner = globalThis[DISPATCHER];
  globalThis[DISPATCHER] = {
    dispatch(request, handler) {
      seen.push(request.path);
      return inner.dispatch(request, handler);
    },
  };
}

const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] };
if (user === "client") {
  const supportedInterfaces = [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
  const agent = await connect({ name: "Peer", supportedInterfaces });
  await Promise.all([agent.send("one"), agent.send("two")]);
} else {
  const agent = { name: "Teller", description: "Tells.", onMessage() {} };
  const handler = createHandler(agent, { push: { allow: ["127.0.0.1"] } });
  const body = JSON.stringify({ message, configuration: { taskPushNotificationConfig: { url } } });
  const headers = { "content-type": "application/json" };
  await handler.fetch("http://agent.test/message:send", { method: "POST", headers, body });
  await handler.close();
}

const text = await (await fetch(`${url}/own`)).text();
console.log(JSON.stringify({ seen, text }));
