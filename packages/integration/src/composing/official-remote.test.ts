import { connect } from "@a2a/client";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { collect } from "../client/test-support/listen.ts";
import { officialServer, words } from "../client/test-support/official-servers.ts";
import { reaches, serveFront, stateOf, untilFirstChunk } from "./test-support/agents.ts";

// The official servers log every error that they answer with.
beforeAll(() => {
  for (const level of ["error", "warn", "info", "log"]) vi.spyOn(console, level).mockImplementation(() => {});
});

describe.each([
  ["1.0", "JSONRPC"],
  ["1.0", "HTTP+JSON"],
  ["0.3", "JSONRPC"],
  ["0.3", "HTTP+JSON"],
])("delegation to the official SDK's server of %s over %s", (version, binding) => {
  let server;
  let remote;
  let remoteId;

  async function* noteTaskId(events) {
    for await (const event of events) {
      remoteId = event.task?.id ?? remoteId;
      yield event;
    }
  }

  beforeAll(async () => {
    server = await officialServer(version);
    const interceptors = [async (call, next) => (call.streaming ? noteTaskId(await next(call)) : next(call))];
    remote = await connect(server.url, { binding, interceptors, cache: false });
  });
  afterAll(() => server.close());

  test("carries a reply and a stream", async () => {
    const { client, errors } = await serveFront(remote);
    expect((await client.send("hello")).text).toBe("Hello");
    expect(await collect(client.stream("count").text())).toEqual(words);
    expect(errors).toEqual([]);
  });

  test("carries a question, and its answer back to the same task", async () => {
    const chat = (await serveFront(remote)).client.conversation();
    const asked = await chat.send("ask");
    expect([stateOf(asked.task), asked.text]).toEqual(["INPUT_REQUIRED", "Go on?"]);
    const asker = remoteId;
    const { task, text } = await chat.send("yes");
    expect([stateOf(task), text]).toEqual(["COMPLETED", "yes"]);
    await reaches(remote, asker, "COMPLETED");
  });

  test.each([
    ["works", (client) => untilFirstChunk(client.stream("hold"))],
    ["waits", async (client) => (await client.send("ask")).task.id],
  ])("cancels a task that %s", async (_name, begin) => {
    const { client, errors } = await serveFront(remote);
    await client.cancelTask(await begin(client));
    await reaches(remote, remoteId, "CANCELED");
    expect(errors).toEqual([]);
  });
});
