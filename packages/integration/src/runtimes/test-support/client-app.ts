import { useClient } from "./use-client.ts";

/** Runs the client against the agent whose URL is posted to it. */
export default {
  hostname: "127.0.0.1",
  port: 0,
  async fetch(request) {
    return Response.json(await useClient(await request.text()).catch((error) => String(error.stack)));
  },
};
