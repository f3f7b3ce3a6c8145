import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A TCP relay in front of the test's server. After `loseAnswerTo(text, how)`, the next statement that
 * holds the text is run, but its connection is then cut or goes silent.
 */
export async function startRelay(serverUrl) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let trap;
  const relay = createServer((client) => {
    const server = connect(target);
    let fate;
    for (const socket of [client, server]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [client, server].map((each) => each.destroy()));
    }
    client.on("data", (data) => {
      if (trap && data.includes(trap.text)) [fate, trap] = [trap.how, undefined];
      server.write(data);
    });
    server.on("data", (data) => {
      if (fate === "cut") client.destroy();
      else if (!fate) client.write(data);
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.host = `127.0.0.1:${relay.address().port}`;
  return {
    url: url.href,
    sprung: () => trap === undefined,
    loseAnswerTo(text, how) {
      trap = { text, how };
    },
  };
}
