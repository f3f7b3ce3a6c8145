import { once } from "node:events";
import { createServer } from "node:http";
import { a2a as onNode } from "@a2a/core/node";
import { a2a as onExpress } from "@a2a/express";
import { a2a as onFastify } from "@a2a/fastify";
import { a2a as onHono5 } from "@a2a/hono";
import fastifyCompress from "@fastify/compress";
import { getRequestListener } from "@hono/node-server";
import compression from "compression";
import express5 from "express";
import express4 from "express-4";
import Fastify from "fastify";
import { Hono as Hono5 } from "hono";
import { compress as compress5 } from "hono/compress";
import { Hono as Hono4 } from "hono-4";
import { compress as compress4 } from "hono-4/compress";
import { onTestFinished, vi } from "vitest";

// In an application, the adapter's peer is the application's own Hono. A second copy stands for that.
vi.doMock("hono/route", () => import("hono-4/route"));
const { a2a: onHono4 } = await import("../../../../hono/src/index.ts?hono-4");
vi.doUnmock("hono/route");

/** Serves a request listener until the test ends, and gives its origin. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

export async function listenFastify(app) {
  onTestFinished(() => app.close());
  return app.listen({ host: "127.0.0.1", port: 0 });
}

// Each function below builds the same application in its framework's own way:
// - `agents` holds the arguments of each `a2a(…)`, mounted in a sub-router if there is a `prefix`;
// - a first middleware sets `account` for the agent, and three response headers;
// - `parse` and `compress` put the framework's body parsing and compression ahead of the agents;
// - the application has GET /, POST /notes, a wildcard for GET if asked, and a 404 of its own.

const APP_HEADERS = { "x-app": "seen", vary: "Cookie", "set-cookie": "visit=1" };

const hono =
  (Hono, compressor, a2a) =>
  ({ agents, prefix, parse, compress, wildcard }) => {
    const app = new Hono();
    app.use((c, next) => {
      c.set("account", "acme");
      for (const [name, value] of Object.entries(APP_HEADERS)) c.header(name, value);
      return next();
    });
    if (compress) app.use(compressor());
    if (parse) app.use((c, next) => c.req.json().then(next, next));
    const router = prefix ? new Hono() : app;
    for (const args of agents) router.use(a2a(...args));
    if (prefix) app.route(prefix, router);
    app.get("/", (c) => c.text("home"));
    app.post("/notes", async (c) => c.json(await c.req.json()));
    if (wildcard) app.get("/*", (c) => c.text("wildcard"));
    app.notFound((c) => c.text("lost", 404));
    return listen(getRequestListener(app.fetch));
  };

const express =
  (framework) =>
  ({ agents, prefix, parse, compress, wildcard, trustProxy = false }) => {
    const app = framework().set("trust proxy", trustProxy);
    app.use((_req, res, next) => {
      res.locals.account = "acme";
      res.set(APP_HEADERS);
      next();
    });
    if (compress) app.use(compression());
    if (parse) app.use(framework.json({ limit: "32mb" }));
    const router = prefix ? framework.Router() : app;
    for (const args of agents) router.use(onExpress(...args));
    if (prefix) app.use(prefix, router);
    app.get("/", (_req, res) => res.send("home"));
    app.post("/notes", framework.json(), (req, res) => res.json(req.body));
    if (wildcard) app.get(/.*/, (_req, res) => res.send("wildcard"));
    app.use((_req, res) => res.status(404).send("lost"));
    return listen(app);
  };

async function fastify({ agents, prefix, compress, wildcard, trustProxy = false }) {
  const app = Fastify({ trustProxy, forceCloseConnections: true }).decorateRequest("account", "");
  app.addHook("preHandler", async (request, reply) => {
    request.account = "acme";
    reply.headers(APP_HEADERS);
  });
  if (compress) await app.register(fastifyCompress);
  for (const args of agents) await app.register(onFastify(...args), { prefix });
  app.get("/", async () => "home");
  app.post("/notes", async (request) => request.body);
  if (wildcard) app.get("/*", async () => "wildcard");
  app.setNotFoundHandler((_request, reply) => reply.code(404).send("lost"));
  return listenFastify(app);
}

function node({ agents, wildcard }) {
  const listeners = agents.map((args) => onNode(...args));
  function application(req, res) {
    if (req.method === "POST" && req.url === "/notes") req.pipe(res);
    else if (req.method === "GET" && req.url === "/") res.end("home");
    else if (req.method === "GET" && wildcard) res.end("wildcard");
    else res.writeHead(404).end("lost");
  }
  return listen((req, res) => {
    req.account = "acme";
    res.setHeaders(new Map(Object.entries(APP_HEADERS)));
    const pass = (index) => (listeners[index] ?? application)(req, res, () => pass(index + 1));
    pass(0);
  });
}

/** `lacks` names the settings that a framework has no notion of. */
export const frameworks = [
  { name: "Hono 5", start: hono(Hono5, compress5, onHono5), lacks: ["trustProxy"] },
  { name: "Hono 4", start: hono(Hono4, compress4, onHono4), lacks: ["trustProxy"] },
  { name: "Fastify 5", start: fastify, lacks: ["parse"] },
  { name: "Express 5", start: express(express5), lacks: [] },
  { name: "Express 4", start: express(express4), lacks: [] },
  { name: "node:http", start: node, lacks: ["prefix", "parse", "compress", "trustProxy"] },
];

export const frameworksWith = (setting) => frameworks.filter(({ lacks }) => !lacks.includes(setting));

/** Each framework bare, and again behind the parsing and compression that it has. */
export const stacks = frameworks.flatMap(({ name, start, lacks }) => {
  const behind = (settings) => start({ parse: true, compress: true, ...settings });
  const bare = { name, start };
  return lacks.includes("compress") ? [bare] : [bare, { name: `${name} behind middleware`, start: behind }];
});
