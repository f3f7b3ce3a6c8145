import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * A stand-in for an OpenAI-compatible endpoint, on loopback. It answers the nth request with the nth of
 * `scripts`, each of which is given the request's messages and the means to reply.
 */
export async function modelEndpoint(...scripts) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const closed = once(response, "close");
    const body = await json(request);
    const script = scripts[requests.push({ url, headers, body, closed }) - 1];
    const send = (delta, finish_reason = null) => {
      if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(
        `data: ${JSON.stringify({ id: "1", choices: [{ index: 0, delta, finish_reason }] })}\n\n`,
      );
    };
    let reason = "stop";
    await script({
      messages: body.messages,
      closed,
      say: (content) => send({ content }),
      refuse: (status, message) => response.writeHead(status).end(JSON.stringify({ error: { message } })),
      ask(message) {
        reason = "tool_calls";
        const call = { name: "askContracts", arguments: JSON.stringify({ message }) };
        send({ tool_calls: [{ index: 0, id: `call-${requests.length}`, type: "function", function: call }] });
      },
    });
    if (response.writableEnded || response.destroyed) return;
    send({}, reason);
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { baseURL: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
