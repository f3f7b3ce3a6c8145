import { defineAgent } from "@a2a/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { blob, serve as serveFiles, textAt } from "../files/test-support/served.ts";
import { aiSdk } from "./test-support/ai-sdk.ts";
import { frameworks } from "./test-support/frameworks.ts";
import { langGraph } from "./test-support/langgraph.ts";
import { call, scripted } from "./test-support/model.ts";
import { card, serve, whenAborted } from "./test-support/serve.ts";

const remoteWith = async (onMessage, fields) =>
  (
    await serve(
      defineAgent({ name: "Contract Désk", description: "Reviews contracts.", onMessage, ...fields }),
    )
  ).client;

const ask = (id, input) => call(id, "contract_desk", input);
const lastResult = (conversation) => JSON.parse(conversation.at(-1).text);

describe.each(frameworks)("a tool for $name", ({ agentFrom, toolFrom, build }) => {
  const using = (remote, model) => serve(agentFrom(build(model, { remote }), card));

  test("passes on the link to a stored file", async () => {
    const { client } = await serveFiles(({ task }) => task.file({ filename: "a.txt" }, blob("hello")));
    const model = scripted([call("c1", "files", { message: "Write" })]);
    await (await using(toolFrom(client), model)).client.send("Go");
    const [{ filename, url }] = lastResult(model.calls.at(-1)).files;
    expect([filename, await textAt(url)]).toEqual(["a.txt", "hello"]);
  });

  test("is described by the card, and takes and gives data", async () => {
    const clause = z.object({
      title: z.string(),
      get parts() {
        return z.array(clause).optional();
      },
    });
    const skills = [{ id: "r", name: "Risk", description: "Finds risks.", tags: ["legal"] }];
    const remote = await remoteWith(
      ({ text, input }) => [`Read: ${text}`, { data: input }, { raw: "AQID", filename: "a.pdf" }],
      { input: clause, skills },
    );
    const data = { title: "Terms", parts: [{ title: "Days" }] };
    const model = scripted([ask("c1", { message: "Review", data })]);
    await (await using(toolFrom(remote), model)).client.send("Go");
    const [{ name, description, schema }] = model.tools;
    expect([name, description]).toEqual([
      "contract_desk",
      "Contract Désk: Reviews contracts.\n- Risk: Finds risks.",
    ]);
    expect(schema.required).toEqual(["message"]);
    expect(schema.properties.data.properties).toEqual({
      title: { type: "string" },
      parts: { type: "array", items: { $ref: "#/properties/data" } },
    });
    expect(lastResult(model.calls[1])).toEqual({
      status: "completed",
      text: "Read: Review",
      data,
      files: [{ filename: "a.pdf" }],
      contextId: expect.any(String),
    });
  });

  test("brings the remote's question to the model, which answers it", async () => {
    const remote = await remoteWith(
      async ({ task }) => `${await task.ask("n", "How many?", { schema: z.number() })} it is.`,
    );
    const model = scripted([ask("c1", { message: "Order" })], (conversation) => [
      ask("c2", { message: "3", taskId: lastResult(conversation).taskId }),
    ]);
    await (await using(toolFrom(remote), model)).client.send("Go");
    expect(lastResult(model.calls[1])).toMatchObject({
      status: "input-required",
      text: expect.stringContaining("How many?"),
      schema: { type: "number" },
    });
    expect(lastResult(model.calls[2])).toEqual({
      status: "completed",
      text: "3 it is.",
      contextId: expect.any(String),
    });
  });

  test("shows the model the draft that a question is about", async () => {
    const remote = await remoteWith(async ({ task }) => {
      await task.stream({ name: "letter" }, ["Dear ", "Sir"]);
      await task.ask("send", "Send it?");
    });
    const model = scripted([ask("c1", { message: "Write" })]);
    await (await using(toolFrom(remote), model)).client.send("Go");
    expect(lastResult(model.calls[1])).toMatchObject({ text: "Send it?", draft: "Dear Sir" });
  });

  test.each([
    ["fail", /ended as failed\. No such order/],
    ["reject", /ended as rejected\. No such order/],
  ])("tells the model that the remote did %s, and not its half answer", async (ending, told) => {
    const remote = await remoteWith(async ({ task }) => {
      await task.artifact({}, "All is well");
      await task[ending]("No such order.");
    });
    const model = scripted([ask("c1", { message: "Review" })]);
    await (await using(toolFrom(remote), model)).client.send("Go");
    expect(model.sent.at(-1)).toMatch(told);
    expect(model.sent.at(-1)).not.toContain("All is well");
  });

  test("cancels the remote's task when its own run is canceled", async () => {
    const started = Promise.withResolvers();
    const remote = await remoteWith(async ({ task, signal }) => {
      await task.working();
      started.resolve(task.id);
      await whenAborted(signal);
    });
    const { client } = await using(toolFrom(remote), scripted([ask("c1", { message: "Review" })]));
    const { task } = await client.send("Go", { returnImmediately: true });
    const id = await started.promise;
    await client.cancelTask(task.id);
    expect((await remote.waitFor(id)).status.state).toBe("TASK_STATE_CANCELED");
  });

  test("keeps its users' conversations apart, and refuses an id that a model made up", async () => {
    const remote = await remoteWith(
      async ({ text, context }) => {
        await context.append(text);
        return (await context.items()).join();
      },
      { context: true },
    );
    const shared = toolFrom(remote);
    const heard = await Promise.all(
      ["ann", "bob"].map(async (name) => {
        const model = scripted(
          [ask("c1", { message: name, contextId: "default" })],
          [ask("c2", { message: name, contextId: "" })],
          (conversation) => [ask("c3", { message: "again", contextId: lastResult(conversation).contextId })],
        );
        await (await using(shared, model)).client.send("Go");
        expect(model.calls[1].at(-1).text).toContain("not from a result of this tool");
        return lastResult(model.calls[3]).text;
      }),
    );
    expect(heard).toEqual(["ann,again", "bob,again"]);
  });

  test("is made from a client, and can be renamed", async () => {
    expect(() => toolFrom("http://localhost")).toThrow("await connect(url)");
    const made = toolFrom(await remoteWith(() => "Hi"), { name: "desk", description: "Asks." });
    expect(made).toMatchObject({ name: "desk", description: "Asks." });
  });
});

describe("progress", () => {
  const working = () => remoteWith(({ task }) => task.working("Reading").then(() => "Fine."));
  const model = () => scripted([ask("c1", { message: "Review" })]);
  const note = { status: "working", text: "Reading" };

  test("is a preliminary result in the AI SDK", async () => {
    const { stream } = await aiSdk
      .build(model(), { remote: aiSdk.toolFrom(await working()) })
      .stream({ prompt: "Go" });
    expect(await Array.fromAsync(stream)).toContainEqual(
      expect.objectContaining({ preliminary: true, output: note }),
    );
  });

  test("is a tool's event in LangGraph", async () => {
    const graph = langGraph.build(model(), { remote: langGraph.toolFrom(await working()) });
    const events = await graph.stream({ messages: ["Go"] }, { streamMode: ["tools", "messages"] });
    expect(await Array.fromAsync(events)).toContainEqual([
      "tools",
      expect.objectContaining({ event: "on_tool_event", data: note }),
    ]);
  });
});

test("a remote's short ids work as the tool shows them", async () => {
  const remote = await remoteWith(({ contextId }) => contextId);
  const stream = remote.stream;
  const named = {
    ...remote,
    stream: (input, options) => stream(input, { ...options, contextId: options.contextId ?? "7" }),
  };
  const send = async (input) => (await Array.fromAsync(aiSdk.toolFrom(named).execute(input, {}))).at(-1);
  const { contextId } = await send({ message: "Hi" });
  expect(await send({ message: "Again", contextId })).toMatchObject({ text: "7", contextId });
  await expect(send({ message: "Guess", contextId: "7" })).rejects.toThrow("not from a result");
  await expect(send({})).rejects.toThrow("needs a message");
});
