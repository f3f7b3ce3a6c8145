import { describe, expect, it, onTestFinished, vi } from "vitest";
import { serve } from "../../engine/test-support/served.ts";
import { memoryStore } from "./memory-store.ts";

async function onMessage({ task, text }) {
  await task.working();
  if (text.startsWith("run")) await new Promise(() => {});
  if (text.startsWith("ask")) await task.requireInput();
}

function agentWith(options) {
  const agent = serve(onMessage, { store: memoryStore(options) });
  const kept = async () =>
    (await agent.call("ListTasks")).tasks.map(({ history }) => history[0].parts[0].text.slice(0, 5));
  return { ...agent, kept };
}

describe("the memory store's retention", () => {
  it("drops the oldest finished tasks, then waiting ones, and never a running one", async () => {
    const agent = agentWith({ maxTasks: 2 });
    await agent.start("run");
    for (const text of ["ask 1", "one", "two"]) await agent.send(text);
    expect(await agent.kept()).toEqual(["two", "ask 1", "run"]);
    for (const text of ["ask 2", "ask 3"]) await agent.send(text);
    expect(await agent.kept()).toEqual(["ask 3", "ask 2", "run"]);
  });

  it("is bounded in size, but keeps the latest task however large", async () => {
    const agent = agentWith({ maxBytes: 10_000 });
    for (const text of ["one", "two", "large".repeat(5000)]) await agent.send(text);
    expect(await agent.kept()).toEqual(["large"]);
    await agent.send("three");
    expect(await agent.kept()).toEqual(["three"]);
  });

  it("drops tasks by age", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const agent = agentWith({ retention: { finishedMs: 1000, waitingMs: 5000 } });
    await agent.start("run");
    for (const text of ["ask", "one"]) await agent.send(text);
    for (const [wait, kept] of [
      [900, ["one", "ask", "run"]],
      [200, ["ask", "run"]],
      [4000, ["run"]],
    ]) {
      vi.setSystemTime(Date.now() + wait);
      expect(await agent.kept()).toEqual(kept);
    }
  });

  it.each([
    [{ maxTasks: Number.NaN }, "maxTasks"],
    [{ maxBytes: "1gb" }, "maxBytes"],
    [{ retention: { finishedMs: Number.NaN } }, "retention.finishedMs"],
    [{ retention: { waitingMs: -1 } }, "retention.waitingMs"],
  ])("refuses %o", (options, name) => {
    expect(() => memoryStore(options)).toThrow(`${name} must be a number of 0 or more`);
  });

  it("refuses a bare number for the ages", () => {
    expect(() => memoryStore({ retention: 60_000 })).toThrow("retention must be an object");
  });

  it("tells the subscribers of a task that it drops", async () => {
    const agent = agentWith({ maxTasks: 1 });
    const subscription = await agent.subscribe((await agent.send("ask 1")).task.id);
    await agent.send("ask 2");
    await expect(subscription.rest()).rejects.toMatchObject({ code: -32001 });
  });
});
