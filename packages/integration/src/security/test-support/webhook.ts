import { EventEmitter, once } from "node:events";
import { json } from "node:stream/consumers";
import { listen } from "../../interop/test-support/listen.ts";

/** Push that reaches loopback, resolves no name, and retries at once. */
export const localPush = { allow: ["127.0.0.1"], resolve: async () => [], backoffMs: 1 };

export const withWebhook = (config, more) => ({ taskPushNotificationConfig: config, ...more });

/** One word for a notification of either version: its state, or its artifact's text. */
export function gist({ body }) {
  if (body.artifactUpdate) return body.artifactUpdate.artifact.parts[0].text;
  const { state } = (body.task ?? body.statusUpdate ?? body).status;
  return state.replace("TASK_STATE_", "").replace("_", "-").toLowerCase();
}

/** A list whose growth can be awaited. */
export function watchedList() {
  const items = [];
  const changes = new EventEmitter();
  return {
    items,
    add(item) {
      items.push(item);
      changes.emit("add");
    },
    async until(test) {
      while (!test(items)) await once(changes, "add");
      return items;
    },
  };
}

/** A webhook on loopback. `answer` gives the status for each post, or nothing to answer by itself or never. */
export async function startWebhook(answer = (_post, _response) => 204) {
  const posts = watchedList();
  let connections = 0;
  const origin = await listen(async (request, response) => {
    const post = { url: request.url, headers: request.headers, body: await json(request) };
    connections += request.socket.seen ? 0 : 1;
    request.socket.seen = true;
    post.number = posts.items.length + 1;
    posts.add(post);
    const status = await answer(post, response);
    if (status) response.writeHead(status).end();
  });
  return {
    url: `${origin}/hook`,
    port: new URL(origin).port,
    posts: posts.items,
    connections: () => connections,
    gists: () => posts.items.map(gist),
    told: (word) => posts.until((all) => all.some((post) => gist(post) === word)),
    count: (count) => posts.until((all) => all.length >= count),
  };
}
