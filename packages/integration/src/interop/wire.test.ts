import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { a2a } from "@a2a/core/node";
import { expect, test } from "vitest";
import { endpoint, sayV03, serve } from "./test-support/agent.ts";
import { listen } from "./test-support/listen.ts";

const envelope = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });

test("a chunked body, as .NET sends it, is read even when cut inside a character", async () => {
  const origin = await listen(a2a(serve().handler));
  const body = Buffer.from(envelope("message/send", sayV03("é")));
  const cut = body.indexOf("é") + 1;
  const call = request(`${origin}/a2a`, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8" },
  });
  call.write(body.subarray(0, cut));
  call.end(body.subarray(cut));
  const [response] = await once(call, "response");
  expect((await json(response)).result.parts[0].text).toBe("é");
});

test("42.0, as Python writes it, is an integer", async () => {
  const body = '{"jsonrpc":"2.0","id":1,"method":"ListTasks","params":{"pageSize":42.0}}';
  const response = await serve().handler.fetch(endpoint, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  expect((await response.json()).result.tasks).toEqual([]);
});

test("a heartbeat is never followed by a blank line, which crashes old Python clients", async () => {
  const { handler } = serve({ heartbeatMs: 1 });
  const body = envelope("message/stream", sayV03("hold"));
  const response = await handler.fetch(endpoint, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("data:") && text.endsWith(": ping\n: ping\n")) await handler.close({ drainMs: 0 });
  }
  expect(text).toMatch(/: ping\ndata: /);
  expect(text).not.toMatch(/^:.*\n\n/m);
});

test("JSON or a stream is chosen by the method, never by the path or Accept", async () => {
  const { rpc } = serve();
  const sent = await rpc("message/send", sayV03("hi"), { accept: "text/event-stream" }, "/v1/message:stream");
  expect(sent.body.result.kind).toBe("message");
  const streamed = await rpc(
    "message/stream",
    sayV03("hi"),
    { accept: "application/json" },
    "/v1/message:send",
  );
  expect(await streamed.events()).toMatchObject([{ id: 1, result: { kind: "message" } }]);
});

test.each([
  [false, "Basil"],
  [true, "Got Basil"],
])("with resumeByContext %s, a message with only a context is answered %j", async (resumeByContext, text) => {
  const { rpc } = serve({ resumeByContext });
  const contextId = "conversation-1";
  await rpc("message/send", sayV03("ask", { contextId }));
  const { result } = (await rpc("message/send", sayV03("Basil", { contextId }))).body;
  expect((result.artifacts?.[0] ?? result).parts).toEqual([{ kind: "text", text }]);
});
