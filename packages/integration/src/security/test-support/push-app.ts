import { createHandler } from "@a2a/core";

const failures = [];
const agent = { name: "Teller", description: "Ends its task at once.", onMessage() {} };
const onError = (error) => failures.push(error.cause?.message ?? error.message);
const serve = (path, push) => createHandler(agent, { path, onError, push: { attempts: 1, ...push } });

let lookUps = 0;
const handlers = {
  default: serve("/default", {}),
  allowed: serve("/allowed", { allow: ["127.0.0.1"], resolve: async () => ["127.0.0.1"] }),
  // Gives a registration no answer, which lets it through, and every later look-up loopback.
  turning: serve("/turning", {
    resolve: async () => (lookUps++ === 0 ? new Promise(() => {}) : ["127.0.0.1"]),
  }),
};

export default {
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, ...more) {
    const handler = handlers[new URL(request.url).pathname.split("/")[1]];
    return handler ? handler.fetch(request, ...more) : Response.json(failures);
  },
};
