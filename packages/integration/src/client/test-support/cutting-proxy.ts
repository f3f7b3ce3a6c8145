import { request } from "node:http";
import { listen } from "./listen.ts";

/**
 * A proxy that ends each event stream after a seeded number of bytes, roughly or cleanly. The first
 * event of a send always passes, since without it nobody could know the task.
 */
export async function cuttingProxy(target, seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const proxy = await listen((incoming, outgoing) => {
    const { method, headers } = incoming;
    const upstream = request(target + incoming.url, { method, headers }, async (response) => {
      outgoing.writeHead(response.statusCode, response.headers);
      if (!response.headers["content-type"]?.includes("event-stream")) return response.pipe(outgoing);
      let allowance = 1 + Math.floor(random() * 1500);
      let opened = false;
      response.on("error", () => {});
      response.on("end", () => outgoing.end());
      response.on("data", (bytes) => {
        if (allowance <= 0) return;
        if (!opened) allowance += bytes.includes("\n\n") ? bytes.indexOf("\n\n") + 2 : bytes.length;
        opened ||= /data:.*\n\n/s.test(bytes);
        const passed = bytes.subarray(0, allowance);
        allowance -= bytes.length;
        if (allowance > 0) return outgoing.write(passed);
        proxy.cuts++;
        upstream.destroy();
        outgoing.write(passed, () => (random() < 0.5 ? outgoing.destroy() : outgoing.end()));
      });
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => outgoing.writableFinished || upstream.destroy());
    incoming.pipe(upstream);
  });
  return Object.assign(proxy, { cuts: 0 });
}
