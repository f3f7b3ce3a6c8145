import { describe, expect, it, onTestFinished, vi } from "vitest";
import { message, serve } from "../engine/test-support/served.ts";

const onMessage = async ({ task, text }) => {
  if (text.startsWith("ask")) return task.requireInput("Sure?");
  await task.artifact({}, text);
};
const questions = ({ tasks }) => tasks.map(({ history }) => history[0].parts[0].text);

describe("ListTasks", () => {
  it("is complete when empty", async () => {
    expect(await serve(onMessage).call("ListTasks")).toEqual({
      tasks: [],
      nextPageToken: "",
      pageSize: 50,
      totalSize: 0,
    });
  });

  it("pages latest first, and tasks that arrive meanwhile disturb nothing", async () => {
    const agent = serve(onMessage);
    for (const text of "abcdef") await agent.send(text);
    const first = await agent.call("ListTasks", { pageSize: 3 });
    await agent.send("g");
    const second = await agent.call("ListTasks", { pageSize: 3, pageToken: first.nextPageToken });
    expect([questions(first), first.totalSize]).toEqual([["f", "e", "d"], 6]);
    expect([questions(second), second.totalSize, second.nextPageToken]).toEqual([["c", "b", "a"], 7, ""]);
  });

  it("filters by context, state and time", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2030, 0) });
    onTestFinished(() => void vi.useRealTimers());
    const agent = serve(onMessage);
    for (const [text, contextId] of [
      ["a", "x"],
      ["ask b", "x"],
      ["c", "y"],
      ["ask d", "y"],
    ]) {
      await agent.send(text, { contextId });
      vi.setSystemTime(Date.now() + 1000);
    }
    const list = async (filter) => {
      const page = await agent.call("ListTasks", filter);
      expect(page.totalSize).toBe(page.tasks.length);
      return questions(page);
    };
    expect(await list({ contextId: "x" })).toEqual(["ask b", "a"]);
    expect(await list({ status: "TASK_STATE_COMPLETED" })).toEqual(["c", "a"]);
    expect(await list({ contextId: "y", status: "TASK_STATE_INPUT_REQUIRED" })).toEqual(["ask d"]);
    expect(await list({ statusTimestampAfter: "2030-01-01T01:00:02+01:00" })).toEqual(["ask d", "c"]);
    expect(await list({ contextId: "", status: "TASK_STATE_UNSPECIFIED", pageToken: "" })).toHaveLength(4);
  });

  it("leaves artifacts out unless asked", async () => {
    const agent = serve(onMessage);
    await agent.send("a");
    await agent.send("ask");
    expect((await agent.call("ListTasks")).tasks.some((task) => "artifacts" in task)).toBe(false);
    const { tasks } = await agent.call("ListTasks", { includeArtifacts: true });
    expect(tasks.map(({ artifacts }) => artifacts.length)).toEqual([0, 1]);
  });

  it.each([
    { pageSize: 0 },
    { pageSize: 101 },
    { pageToken: "1_a_b" },
    { status: "DONE" },
    { statusTimestampAfter: "today" },
    { historyLength: -1 },
  ])("refuses %j by name", async (filter) => {
    await expect(serve(onMessage).call("ListTasks", filter)).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining(Object.keys(filter)[0]),
    });
  });
});

describe("historyLength", () => {
  it.each([
    [undefined, ["ask", "Sure?"]],
    [5, ["ask", "Sure?"]],
    [1, ["Sure?"]],
    [0, undefined],
  ])("of %s gives %j from every operation", async (historyLength, expected) => {
    const agent = serve(onMessage);
    const { task } = await agent.call("SendMessage", {
      message: message("ask"),
      configuration: { historyLength },
    });
    const got = await agent.call("GetTask", { id: task.id, historyLength });
    const { tasks } = await agent.call("ListTasks", { historyLength });
    for (const { history } of [task, got, ...tasks])
      expect(history?.map(({ parts }) => parts[0].text)).toEqual(expected);
  });
});
