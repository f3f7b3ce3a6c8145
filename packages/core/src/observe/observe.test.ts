import { describe, expect, test, vi } from "vitest";
import { gate, serve, whenAborted } from "../engine/test-support/served.ts";
import { memoryStore } from "../store/memory/memory-store.ts";
import { observe } from "./index.ts";

/** An observer that keeps what it is told. */
function recorder() {
  const seen = { calls: [], turns: [], states: [], ended: [] };
  const observer = observe({
    call: async ({ operation }, run) => seen.calls.push({ operation, ...(await run()) }),
    turn: async ({ resumed, recovered }, run) => seen.turns.push({ resumed, recovered, ...(await run()) }),
    stateChanged: ({ from, to }) => seen.states.push(`${from}>${to}`.replaceAll("TASK_STATE_", "")),
    taskEnded: (task) => seen.ended.push(task),
  });
  return { seen, observers: [observer] };
}

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const asksOnce = ({ task }) => (task.resumed ? "Done" : task.requireInput("Go on?"));

test("an observer is told of each call, turn and change of state once, across replicas", async () => {
  const { seen, observers } = recorder();
  const store = memoryStore();
  const { task } = await serve(asksOnce, { store, observers }).send("Hi");
  await (await serve(asksOnce, { store, observers }).stream("Yes", { taskId: task.id })).rest();

  const ids = { taskId: task.id, contextId: task.contextId };
  await eventually(() => {
    expect(seen.calls).toEqual([
      { operation: "SendMessage", ...ids, state: "TASK_STATE_INPUT_REQUIRED" },
      { operation: "SendStreamingMessage", ...ids, state: "TASK_STATE_COMPLETED" },
    ]);
    expect(seen.turns).toEqual([
      { resumed: false, recovered: false, taskId: task.id, state: "TASK_STATE_INPUT_REQUIRED" },
      { resumed: true, recovered: false, taskId: task.id, state: "TASK_STATE_COMPLETED" },
    ]);
    expect(seen.ended).toEqual([{ ...ids, state: "TASK_STATE_COMPLETED", durationMs: expect.any(Number) }]);
  });
  expect(seen.states[0]).toMatch(/^undefined>/);
  expect(seen.states.slice(-2)).toEqual(["INPUT_REQUIRED>WORKING", "WORKING>COMPLETED"]);
  expect(new Set(seen.states).size).toBe(seen.states.length);
});

test("a turn's outcome has what the agent threw, and a call's has what the caller was told", async () => {
  const { seen, observers } = recorder();
  const thrown = new Error("The database is on fire.");
  await expect(serve(() => Promise.reject(thrown), { observers }).send("Hi")).rejects.toThrow();
  await eventually(() => expect(seen.turns).toMatchObject([{ error: thrown, taskId: undefined }]));
  expect(seen.calls).toMatchObject([{ error: { kind: "InternalError" } }]);
});

test("a canceled turn is over, without an error, even if its function never returns", async () => {
  const { seen, observers } = recorder();
  const { start, call } = serve(({ task }) => task.working().then(() => gate().promise), { observers });
  await call("CancelTask", { id: (await start("Hi")).id });
  await eventually(() =>
    expect(seen.turns).toMatchObject([{ state: "TASK_STATE_CANCELED", error: undefined }]),
  );
});

test("a stream's call is over when its caller leaves", async () => {
  const { seen, observers } = recorder();
  const { stream } = serve(({ task, signal }) => task.working().then(() => whenAborted(signal)), {
    observers,
  });
  const events = await stream("Hi");
  const { task } = await events.next();
  expect(seen.calls).toEqual([]);
  await events.leave();
  await eventually(() => expect(seen.calls).toMatchObject([{ taskId: task.id }]));
});

describe("a hook cannot change the work", () => {
  const fault = new Error("A broken hook.");
  const raise = () => {
    throw fault;
  };

  test.each([
    ["throws", raise, true],
    ["rejects afterwards", (_subject, run) => Promise.resolve(run?.()).then(raise), true],
    ["does not run it", () => {}, false],
    ["runs it twice", (_subject, run) => Promise.all([run?.(), run?.()]), false],
  ])("if it %s", async (_name, hook, reported) => {
    const onMessage = vi.fn(({ task }) => task.complete());
    const observers = [observe({ call: hook, turn: hook, stateChanged: hook, taskEnded: hook })];
    const { send, errors } = serve(onMessage, { observers });
    expect((await send("Hi")).task.status.state).toBe("TASK_STATE_COMPLETED");
    expect(onMessage).toHaveBeenCalledOnce();
    await eventually(() => expect([...new Set(errors)]).toEqual(reported ? [fault] : []));
  });
});

test("the first observer is the outermost", async () => {
  const order = [];
  const named = (name) => observe({ turn: (_turn, run) => order.push(name) && run() });
  await serve(() => String(order.push("agent")), { observers: [named("first"), named("second")] }).send("Hi");
  expect(order).toEqual(["first", "second", "agent"]);
});

test("calls hooks as methods, so that they can be an instance of a class", async () => {
  class Counter {
    runs = 0;
    call() {
      this.runs++;
    }
    turn() {
      this.runs++;
    }
  }
  const counter = new Counter();
  const { send, errors } = serve(() => "hi", { observers: [observe(counter)] });
  await send("go");
  expect([counter.runs, errors]).toEqual([2, []]);
});
