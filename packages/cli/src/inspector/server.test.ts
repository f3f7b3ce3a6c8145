import { once } from "node:events";
import { request } from "node:http";
import { apiKey, bearer } from "@a2a/core";
import { expect, test } from "vitest";
import { jsonRpcAt, listen, serveAgent, serveByHand } from "../test-support/agents.ts";
import { folderWith, start, startProgram } from "../test-support/run.ts";

const JSON_TYPE = { "content-type": "application/json" };
const hello = { name: "send", parts: [{ text: "hello" }] };

async function inspect(url: string, ...flags: string[]) {
  const [, page] = await start(["inspect", url, ...flags]).waitFor(/is at (http:\/\/127\.0\.0\.1:\d+)\n/);
  return {
    page,
    async act(action) {
      const response = await fetch(`${page}/api`, {
        method: "POST",
        headers: JSON_TYPE,
        body: JSON.stringify(action),
      });
      const events = (await response.text()).split("\n\n").filter(Boolean);
      return events.map((event) => JSON.parse(event.slice("data: ".length)));
    },
    async statusOf(path, headers, body?) {
      const sent = request(page, { path, headers, method: body ? "POST" : "GET" }).end(body);
      const [response] = await once(sent, "response");
      response.destroy();
      return response.statusCode;
    },
  };
}

test("answers only its own page", async () => {
  const agent = await serveAgent();
  const { page, statusOf } = await inspect(agent.url);
  const body = JSON.stringify(hello);
  for (const foreign of [
    { host: "elsewhere.example" },
    { host: "localhost.elsewhere.example", origin: "http://localhost.elsewhere.example" },
    { origin: "https://elsewhere.example" },
    { origin: agent.url },
    { origin: "null" },
  ]) {
    expect(await statusOf("/", foreign)).toBe(403);
    expect(await statusOf("/api", { ...JSON_TYPE, ...foreign }, body)).toBe(403);
  }
  expect(await statusOf("/api", { "content-type": "text/plain" }, body)).toBe(415);
  expect(await statusOf("/api", { ...JSON_TYPE, "content-length": 1e9 }, body)).toBe(413);
  expect(await statusOf("/api", JSON_TYPE, "{")).toBe(400);
  expect(await statusOf("/../main.js", {})).toBe(404);
  expect(agent.requests).toEqual([]);
  expect(await statusOf("/", { origin: page })).toBe(200);
});

test("calls no other origin that a card or a redirect names, unless it is allowed", async () => {
  const other = await serveAgent();
  const pointing = await serveByHand({ card: () => ({ supportedInterfaces: [jsonRpcAt(other.url)] }) });
  const redirecting = await listen(({ url }, response) =>
    response.writeHead(307, { location: other.url + url }).end(),
  );
  for (const { url } of [pointing, redirecting]) {
    const updates = await (await inspect(url)).act(hello);
    expect(updates.at(-1).failure.message).toContain(`--allow-origin ${other.url}`);
  }
  expect(other.requests).toEqual([]);

  const updates = await (await inspect(pointing.url, "--allow-origin", other.url)).act(hello);
  expect(updates.find(({ event }) => event).event.message.parts).toEqual([{ text: "Echo: hello" }]);
});

const verify = (secret) => (secret === "s3cret" ? { id: "me" } : undefined);

test.each([
  ["a token", bearer({ verify }), ["--token", "s3cret"], "A2A_TOKEN", 1],
  ["a key in the query", apiKey({ query: "key", verify }), ["--api-key", "s3cret"], "A2A_API_KEY", 1],
  [
    "a header, with a large body",
    apiKey({ header: "X-Key", verify }),
    ["-H", "X-Key: s3cret"],
    "HEADER_X_KEY",
    5000,
  ],
])(
  "keeps %s from the page, and words a curl command that works",
  async (_name, scheme, flags, variable, times) => {
    const { url } = await serveAgent({ auth: [scheme] });
    const text = 'it\'s $(echo run) `echo run` \\ "ü"'.repeat(times);
    const updates = await (await inspect(url, ...flags)).act({ name: "send", parts: [{ text }] });
    expect(JSON.stringify(updates)).not.toContain("s3cret");

    const { curl } = updates.findLast(({ wire }) => wire?.request).wire.request;
    const cwd = folderWith({ "call.sh": curl });
    const { stdout } = await startProgram("sh", ["call.sh"], { cwd, env: { [variable]: "s3cret" } }).ended;
    expect(stdout).toContain(JSON.stringify(`Echo: ${text}`));
  },
);

test("reports an agent that is down and an action that it does not know", async () => {
  const down = await listen((request) => request.socket.destroy());
  expect((await (await inspect(down.url)).act({ name: "discover" })).at(-1).failure.kind).toBe("Unavailable");
  const { act } = await inspect((await serveAgent()).url);
  expect((await act({ name: "other" })).at(-1).failure.message).toBe("There is no such action.");
});
