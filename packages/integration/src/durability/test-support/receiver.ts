import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** A webhook. It keeps what it accepts by task, and answers 503 while `down` is set. */
export async function startReceiver() {
  const told = new Map();
  const server = createServer(async (request, response) => {
    const event = await json(request).catch(() => undefined);
    if (!event || receiver.down) {
      receiver.refused++;
      return response.writeHead(503).end();
    }
    const id = event.task?.id ?? (event.statusUpdate ?? event.artifactUpdate).taskId;
    told.set(id, [...receiver.events(id), event]);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}/`,
    down: false,
    refused: 0,
    events: (id) => told.get(id) ?? [],
    states: (id) =>
      receiver.events(id).flatMap((event) => (event.task ?? event.statusUpdate)?.status.state ?? []),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}
