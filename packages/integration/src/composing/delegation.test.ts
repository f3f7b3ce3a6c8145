import { connect, textOf } from "@a2a/client";
import { A2AError, apiKey, memoryStore } from "@a2a/core";
import { describe, expect, test, vi } from "vitest";
import { collect } from "../client/test-support/listen.ts";
import {
  eventually,
  reaches,
  serve,
  serveFront,
  stateOf,
  untilFirstChunk,
  whenAborted,
} from "./test-support/agents.ts";

/** A remote that streams "one ", and "two" once it is released. */
async function pausingRemote(fields) {
  const release = Promise.withResolvers();
  const ids = [];
  const remote = await serve("Remote", {
    ...fields,
    async onMessage({ task, signal }) {
      ids.push(task.id);
      await task.working("Reading");
      await task.stream(
        { name: "review" },
        (async function* () {
          yield "one ";
          await Promise.race([release.promise, whenAborted(signal)]);
          yield "two";
        })(),
      );
      await task.artifact({ name: "findings" }, { data: { risks: 2 } });
    },
  });
  return { ...remote, ids, release: release.resolve };
}

/** A remote that asks until it is told "yes". */
async function askingRemote() {
  const ids = new Set();
  const remote = await serve("Remote", {
    defaultInputModes: ["text/plain"],
    async onMessage({ text, task }) {
      ids.add(task.id);
      if (!task.resumed) await task.artifact({ name: "quote" }, "40 credits");
      return text === "yes" ? "Reviewed" : task.requireInput(`Go on, after "${text}"?`);
    },
  });
  return { ...remote, ids };
}

const texts = (task) => task.artifacts.map((artifact) => textOf(artifact, ""));

describe("a remote's work", () => {
  test("arrives as it happens, under our own ids", async () => {
    const remote = await pausingRemote();
    const run = (await serveFront(remote.client)).client.stream("Review");
    const events = [];
    for await (const event of run) {
      events.push(event);
      if (event.artifactUpdate) remote.release();
    }
    const { task } = await run.result();
    expect(stateOf(task)).toBe("COMPLETED");
    expect(task.artifacts).toMatchObject([
      { name: "review", parts: [{ text: "one two" }] },
      { name: "findings", parts: [{ data: { risks: 2 } }] },
    ]);
    const wire = JSON.stringify(events);
    expect(wire).toContain("Reading");
    expect(wire).not.toContain(remote.ids[0]);
    expect(wire).not.toContain((await remote.client.getTask(remote.ids[0])).contextId);
  });

  test("is polled for if the remote cannot stream", async () => {
    const remote = await pausingRemote({ capabilities: { streaming: false } });
    const { client } = await serveFront(remote.client);
    const id = await untilFirstChunk(client.stream("Review"));
    remote.release();
    expect(texts(await client.waitFor(id))).toEqual(["one two", ""]);
  });

  test("may be thousands of chunks", async () => {
    const chunks = Array.from({ length: 5000 }, (_, index) => `${index} `);
    const remote = await serve("Remote", ({ task }) => task.stream({}, chunks));
    const { client } = await serveFront(remote.client);
    expect((await collect(client.stream("Count").text())).join("")).toBe(chunks.join(""));
  });

  test("may be a direct reply", async () => {
    const { client } = await serveFront((await serve("Remote", ({ text }) => `Re: ${text}`)).client);
    const { task, text } = await client.send("Terms");
    expect([stateOf(task), text]).toEqual(["COMPLETED", "Re: Terms"]);
  });

  test.each([
    ["fail", "FAILED"],
    ["reject", "REJECTED"],
    ["requireAuth", "AUTH_REQUIRED"],
  ])("that stops with %s stops ours alike", async (act, state) => {
    const { client } = await serveFront((await serve("Remote", ({ task }) => task[act]("Because."))).client);
    const { task } = await client.send("Review");
    expect([stateOf(task), textOf(task.status.message)]).toEqual([state, "Because."]);
  });

  test("is asked for with the given options, and nothing else of the caller's request", async () => {
    const seen = Promise.withResolvers();
    const remote = await serve("Remote", (turn) => seen.resolve(turn));
    const { client } = await serve("Front", ({ message, task }) =>
      task.delegate(remote.client, message, { headers: { "x-on-behalf": "ada" }, metadata: { tier: 1 } }),
    );
    const { task } = await client.send("Hi", {
      headers: { authorization: "Bearer ours" },
      metadata: { a: 1 },
    });
    const { headers, metadata, contextId } = await seen.promise;
    expect([headers.get("x-on-behalf"), headers.get("authorization")]).toEqual(["ada", null]);
    expect(metadata).toEqual({ tier: 1 });
    expect(contextId).not.toBe(task.contextId);
  });
});

describe("a remote's question", () => {
  test("is ours, and each answer goes to the same remote task, from any replica", async () => {
    const remote = await askingRemote();
    const store = memoryStore();
    const [first, second] = [
      await serveFront(remote.client, {}, { store }),
      await serveFront(remote.client, {}, { store }),
    ];
    const chat = first.client.conversation();
    expect((await chat.send("Review")).text).toBe('Go on, after "Review"?');
    expect((await chat.send("maybe")).text).toBe('Go on, after "maybe"?');
    const { task } = await second.client.conversation(JSON.parse(JSON.stringify(chat))).send("yes");
    expect([stateOf(task), texts(task)]).toEqual(["COMPLETED", ["40 credits", "Reviewed"]]);
    expect(remote.ids.size).toBe(1);
  });

  test("stays open when the remote refuses an answer", async () => {
    const chat = (await serveFront((await askingRemote()).client)).client.conversation();
    await chat.send("Review");
    const refused = await chat.send({ data: { yes: true } });
    expect(stateOf(refused.task)).toBe("INPUT_REQUIRED");
    expect(refused.text).toContain("It takes text/plain");
    expect(stateOf((await chat.send("yes")).task)).toBe("COMPLETED");
  });

  test("whose task has ended meanwhile gives that ending", async () => {
    const remote = await askingRemote();
    const chat = (await serveFront(remote.client)).client.conversation();
    await chat.send("Review");
    await remote.client.cancelTask([...remote.ids][0]);
    expect(stateOf((await chat.send("yes")).task)).toBe("CANCELED");
  });

  test("and a cancel pass through two agents", async () => {
    const remote = await askingRemote();
    const { client } = await serveFront((await serveFront(remote.client)).client);
    const chat = client.conversation();
    await chat.send("Review");
    const { task, text } = await chat.send("maybe");
    expect(text).toBe('Go on, after "maybe"?');
    await client.cancelTask(task.id);
    await reaches(remote.client, [...remote.ids][0], "CANCELED");
  });
});

describe("the remote's task is canceled", () => {
  test("when ours is, from any replica", async () => {
    const remote = await pausingRemote();
    const store = memoryStore();
    const [runner, other] = [
      await serveFront(remote.client, {}, { store }),
      await serveFront(remote.client, {}, { store }),
    ];
    await other.client.cancelTask(await untilFirstChunk(runner.client.stream("Review")));
    await reaches(remote.client, remote.ids[0], "CANCELED");
    expect([...runner.errors, ...other.errors]).toEqual([]);
  });

  test("when ours is canceled before the remote has named it", async () => {
    const [called, release] = [Promise.withResolvers(), Promise.withResolvers()];
    const remote = await serve("Remote", async ({ task, signal }) => {
      called.resolve(task.id);
      await release.promise;
      await task.working();
      await whenAborted(signal);
    });
    const { client } = await serveFront(remote.client);
    const { task } = await client.send("Review", { returnImmediately: true });
    const remoteId = await called.promise;
    await client.cancelTask(task.id);
    release.resolve();
    await reaches(remote.client, remoteId, "CANCELED");
  });

  test("when ours is canceled while it waits, by a replica that has findRemote", async () => {
    const remote = await askingRemote();
    const store = memoryStore();
    const findRemote = vi.fn(() => remote.client);
    const { task } = await (await serveFront(remote.client, {}, { store })).client.send("Review");
    await (await serveFront(remote.client, { findRemote }, { store })).client.cancelTask(task.id);
    await reaches(remote.client, [...remote.ids][0], "CANCELED");
    expect(findRemote).toHaveBeenCalledWith("Remote");
  });

  test("when the next turn finishes without it", async () => {
    const remote = await askingRemote();
    const { client } = await serve("Front", ({ text, task }) =>
      task.resumed ? "Never mind." : task.delegate(remote.client, text),
    );
    const chat = client.conversation();
    await chat.send("Review");
    await chat.send("no");
    await reaches(remote.client, [...remote.ids][0], "CANCELED");
  });

  test("when ours fails at a shutdown, which waits for that", async () => {
    const remote = await pausingRemote();
    const cancelTask = vi.fn(remote.client.cancelTask);
    const { client, handler } = await serveFront({ ...remote.client, cancelTask });
    await untilFirstChunk(client.stream("Review"));
    await handler.close({ drainMs: 0 });
    expect(cancelTask).toHaveResolved();
    await reaches(remote.client, remote.ids[0], "CANCELED");
  });

  test("without holding a shutdown up if the remote never answers", async () => {
    const cancelTask = vi.fn(() => new Promise(() => {}));
    const { client, handler } = await serveFront({ ...(await pausingRemote()).client, cancelTask });
    await untilFirstChunk(client.stream("Review"));
    await handler.close({ drainMs: 0 });
    expect(cancelTask).toHaveBeenCalledOnce();
  });
});

test("a turn that another replica takes over rejoins the remote's task, and repeats nothing", async () => {
  const remote = await pausingRemote();
  const store = memoryStore();
  const first = await serveFront(remote.client, { recovery: "resume" }, { store });
  const id = await untilFirstChunk(first.client.stream("Review"));
  const second = await serveFront(remote.client, { recovery: "resume" }, { store });
  await first.handler.close({ drainMs: 0 });
  remote.release();
  const task = await second.client.waitFor(id);
  expect([stateOf(task), texts(task)]).toEqual(["COMPLETED", ["one two", ""]]);
  expect(remote.ids).toHaveLength(1);
});

describe("a remote's error", () => {
  const locked = () =>
    serve("Remote", () => "Hi", { auth: [apiKey({ header: "x-key", verify: () => undefined })] });

  test("fails our task with a safe text, and goes to onError", async () => {
    const { client, errors } = await serveFront((await locked()).client);
    const { task } = await client.send("Review");
    expect(stateOf(task)).toBe("FAILED");
    expect(textOf(task.status.message)).toBe("The agent failed while working on this task.");
    expect(errors).toMatchObject([
      { message: 'Delegation to "Remote" failed.', cause: { kind: "Unauthenticated" } },
    ]);
  });

  test("can be caught, to try another", async () => {
    const [broken, spare] = [await locked(), await serve("Spare", () => "From the spare")];
    const { client } = await serve("Front", ({ text, task }) =>
      task.delegate(broken.client, text).catch(() => task.delegate(spare.client, text)),
    );
    expect((await client.send("Review")).text).toBe("From the spare");
  });

  test.each([
    ["send", (remote) => remote.send("Hi")],
    ["stream", (remote) => remote.stream("Hi").result()],
    ["connect", (remote) => connect(`${remote.endpoint.url}/nowhere/card.json`)],
  ])("that escapes from %s is not passed off as our own", async (_name, call) => {
    const remote = await locked();
    const { client, errors } = await serve("Front", () => call(remote.client));
    await expect(client.send("Review")).rejects.toMatchObject({ kind: "InternalError" });
    await eventually(() => expect(errors).toEqual([expect.any(A2AError)]));
  });
});

test("a client that was not awaited is named as the mistake", async () => {
  const { client, errors } = await serveFront(Promise.resolve({}));
  await expect(client.send("Review")).rejects.toMatchObject({ kind: "InternalError" });
  expect(errors[0].message).toContain("await connect(url)");
});
