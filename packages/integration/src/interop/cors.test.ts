import { expect, test } from "vitest";
import { say, serve } from "./test-support/agent.ts";

const ALLOWED = "access-control-allow-origin";
const page = "https://app.example";

function preflight({ call }, method, path, origin = page) {
  const asked = { "access-control-request-method": method, "access-control-request-headers": "a2a-version" };
  return call("OPTIONS", path, undefined, { origin, ...asked });
}

test.each(["/.well-known/agent-card.json", "/v1/card"])("any page may read %s", async (path) => {
  const server = serve({ cors: { origin: "https://other.example" } });
  expect(await preflight(server, "GET", path)).toMatchObject({
    status: 204,
    headers: { [ALLOWED]: "*", "access-control-allow-headers": "a2a-version" },
  });
  expect((await server.get(path, { origin: page })).headers[ALLOWED]).toBe("*");
});

test("no page may call the operations by default", async () => {
  const server = serve();
  expect((await preflight(server, "POST", "")).headers[ALLOWED]).toBeUndefined();
  expect((await server.rpc("SendMessage", say("hi"), { origin: page })).headers[ALLOWED]).toBeUndefined();
});

test.each([[page], [[page]], [(origin) => origin === page]])(
  "the origin %s admits that page alone",
  async (origin) => {
    const server = serve({ cors: { origin, credentials: true } });
    const admitted = {
      [ALLOWED]: page,
      "access-control-allow-credentials": "true",
      vary: expect.stringContaining("Origin"),
    };
    const replies = [
      await preflight(server, "POST", ""),
      await preflight(server, "DELETE", "/acme/tasks/t/pushNotificationConfigs/h"),
      await server.rpc("SendMessage", say("hi"), { origin: page }),
      await server.post("/message:stream", say("hi"), { origin: page }),
      await server.get("/tasks/missing", { origin: page }),
    ];
    for (const { headers } of replies) expect(headers).toMatchObject(admitted);
    expect((await preflight(server, "POST", "", `${page}.test`)).headers[ALLOWED]).toBeUndefined();
    expect((await server.get("/tasks", { origin: "null" })).headers[ALLOWED]).toBeUndefined();
  },
);

test("a page can read the headers that the protocol uses", async () => {
  const { headers } = await serve({ cors: { origin: "*" } }).get("/tasks", { origin: page });
  expect(headers[ALLOWED]).toBe("*");
  expect(headers["access-control-expose-headers"]).toMatch(/a2a-extensions.*retry-after/);
});

test("credentials cannot be opened to every page", () => {
  expect(() => serve({ cors: { origin: "*", credentials: true } })).toThrow("needs named origins");
});
