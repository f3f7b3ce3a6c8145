// Imports and constructs the built packages, and prints what each step started.
import { createHook } from "node:async_hooks";

const started = {};
let step;
const note = (what) => step && started[step].push(what);

const watched = [
  [globalThis, "fetch"],
  [Math, "random"],
  [crypto, "randomUUID"],
  [crypto, "getRandomValues"],
];
for (const [owner, name] of watched) {
  const real = owner[name];
  owner[name] = (...args) => {
    note(name);
    return real.apply(owner, args);
  };
}
createHook({
  init(_id, type) {
    const loadsModule = step === "import" && /^(FSREQ|FILEHANDLE)/.test(type);
    if (type !== "PROMISE" && !loadsModule) note(type);
  },
}).enable();

async function during(name, work) {
  step = name;
  started[name] = [];
  const result = await work();
  step = undefined;
  return result;
}

const [core, client] = await during("import", () =>
  Promise.all([import("@a2a/core"), import("@a2a/client")]),
);

const agent = await during("construct", () => {
  const echo = core.defineAgent({ name: "Echo", description: "Repeats.", onMessage: ({ text }) => text });
  const auth = [core.apiKey({ header: "X-Key", verify: () => undefined })];
  core.createHandler(echo, { auth, push: true, store: core.memoryStore(), cors: { origin: "*" } });
  const supportedInterfaces = [
    { url: "http://127.0.0.1", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ];
  const card = { name: "Echo", description: "Repeats.", capabilities: {}, supportedInterfaces };
  return client.connect(card, { fetch: core.createHandler(echo).fetch });
});

// Shows that the watch can see: a call makes ids, and its timeout is a timer.
await during("call", () => agent.send("hi", { timeoutMs: 20_000 }));

console.log(JSON.stringify(started));
