import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { pipeline } from "node:stream";

/** A round-robin proxy with no health checks, so that callers meet every fault. */
export async function startProxy(ports) {
  let turn = 0;
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const targets = ports();
    const port = targets[turn++ % targets.length];
    if (!port) return response.writeHead(502).end();
    const upstream = forward({ host: "127.0.0.1", port, method, path, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      pipeline(answer, response, () => {});
    });
    upstream.on("error", () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
    response.on("close", () => upstream.destroy());
    request.pipe(upstream);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
