import { gzipSync } from "node:zlib";
import { createHandler } from "@a2a/core";
import { a2a } from "@a2a/fastify";
import fastifyCompress from "@fastify/compress";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { agentOf, echo, gatedAgent, message, openStream, post } from "./test-support/calls.ts";
import { listenFastify } from "./test-support/frameworks.ts";

const inject = (app, url) => app.inject({ method: "POST", url, payload: { message: message() } });

test("closing cuts the streams of a handler that it was given, and leaves that handler open", async () => {
  const { agent, release } = gatedAgent();
  const handler = createHandler(agent);
  const app = Fastify().register(a2a(handler));
  const stream = await openStream(await listenFastify(app));
  await stream.until(/"first"/);

  await app.close();
  await expect(stream.until(/"last"/)).rejects.toThrow();
  release();
  const elsewhere = await inject(Fastify().register(a2a(handler)), "/message:send");
  expect(elsewhere.json().task.status.state).toBe("TASK_STATE_COMPLETED");
});

test("closing lets the turns of its own handler finish, and waits on no idle connection", async () => {
  const [asked, gate] = [Promise.withResolvers(), Promise.withResolvers()];
  const agent = agentOf(async ({ text, task }) => {
    await task.working();
    if (text === "blocking") asked.resolve();
    await gate.promise;
  });
  const app = Fastify().addHook("preClose", async () => void setTimeout(gate.resolve, 50));
  const url = await listenFastify(app.register(a2a(agent)));
  const stream = await openStream(url);
  const blocking = post(`${url}/message:send`, { message: message({ parts: [{ text: "blocking" }] }) });
  await asked.promise;

  const closed = app.close();
  await stream.until(/TASK_STATE_COMPLETED/);
  expect((await (await blocking).json()).task.status.state).toBe("TASK_STATE_COMPLETED");
  await closed;
});

test("closing stops a turn that outlasts the drain, and tells its caller", async () => {
  const agent = agentOf(async ({ task, signal }) => {
    await task.working();
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
  });
  const app = Fastify({ pluginTimeout: 5000 }).register(a2a(agent));
  const stream = await openStream(await listenFastify(app));
  await app.close();
  await stream.until(/TASK_STATE_FAILED/);
});

test("headers set by onSend hooks reach streams", async () => {
  const app = Fastify().addHook("onSend", async (_request, reply) => void reply.header("x-late", "1"));
  const { response } = await openStream(await listenFastify(app.register(a2a(echo))));
  expect(response.headers.get("x-late")).toBe("1");
});

test("a hook's refusal goes to the application's error handler", async () => {
  const app = Fastify()
    .setErrorHandler((error, _request, reply) => reply.code(418).send(error.message))
    .addHook("preHandler", () => Promise.reject(new Error("No entry")))
    .register(a2a(echo));
  expect(await inject(app, "/message:send")).toMatchObject({ statusCode: 418, body: "No entry" });
});

test("a body that a hook inflates is read, within the agent's limit", async () => {
  const app = Fastify();
  await app.register(fastifyCompress);
  const url = await listenFastify(app.register(a2a(echo, { limits: { bodyBytes: 1000 } })));
  async function statusFor(text) {
    const body = gzipSync(JSON.stringify({ message: message({ parts: [{ text }] }) }));
    return (await post(`${url}/message:send`, body, { headers: { "content-encoding": "gzip" } })).status;
  }
  expect([await statusFor("hi"), await statusFor("x".repeat(5000))]).toEqual([200, 413]);
});

test("the application keeps its parameters, and a route that it had first", async () => {
  const app = Fastify()
    .get("/tasks/:number", async () => "own task")
    .get("/:page", async () => "page")
    .post("/:collection", async () => "collection")
    .register(a2a(echo));
  expect((await app.inject("/tasks/1")).body).toBe("own task");
  expect((await app.inject("/about")).body).toBe("page");
  expect((await inject(app, "/notes")).body).toBe("collection");
  expect((await inject(app, "/message:send")).json().message.parts).toEqual([{ text: "hi" }]);
});

test.each([{ ignoreTrailingSlash: true }, { caseSensitive: false }])(
  "serves with %j",
  async (routerOptions) => {
    const app = Fastify({ routerOptions }).register(a2a(echo, { path: "/Agent" }), { prefix: "/api/" });
    expect((await inject(app, "/api/Agent/message:send")).statusCode).toBe(200);
  },
);

test("serves forty agents, more than the router allows on one URL", async () => {
  const app = Fastify();
  for (let n = 0; n < 40; n++)
    app.register(
      a2a(
        agentOf(() => `${n}`),
        { path: `/${n}` },
      ),
    );
  expect((await inject(app, "/39/message:send")).json().message.parts).toEqual([{ text: "39" }]);
});

test("the application can still print its routes, and use constraints of its own", async () => {
  const app = Fastify()
    .get("/about", { constraints: { host: "shop.example" } }, async () => "shop")
    .register(a2a(echo));
  expect((await app.inject({ url: "/about", headers: { host: "shop.example" } })).body).toBe("shop");
  expect((await app.inject("/about")).statusCode).toBe(404);
  expect(app.printRoutes()).toContain("about");
});
