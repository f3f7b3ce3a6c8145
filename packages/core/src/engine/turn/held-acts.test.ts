import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter, on } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { memoryStore } from "../../store/memory/memory-store.ts";
import { gate, noteOf } from "../test-support/served.ts";

const nextWakeUp = () => new Promise(setImmediate);

/** Resolves after every timer of up to a millisecond that has been set. */
const timersDue = () => nextWakeUp().then(() => new Promise((resolve) => setTimeout(resolve, 1)));

/** Serves an agent whose task engine loads only once `load()` resolves. */
async function serveLoading(load, agent, options) {
  vi.resetModules();
  vi.doMock("../task-engine.ts", (original) => load().then(original));
  return (await import("../test-support/served.ts")).serve(agent, options);
}

/** The agent calls `acted` once it has made the acts that are to meet the engine in this state. */
async function serveWhen(engine, onMessage, runs = 1) {
  const load = gate();
  const acted = () => --runs === 0 && load.resolve();
  const served = await serveLoading(
    () => load.promise,
    (turn) => onMessage(turn, acted),
  );
  if (engine === "loaded") {
    load.resolve();
    await served.call("ListTasks", {});
  }
  return served;
}

const textsOf = (task) =>
  Object.fromEntries(task.artifacts.map(({ name, parts }) => [name, parts.map((it) => it.text ?? it.data)]));

describe.each(["loading", "loaded"])("with the task engine %s", (engine) => {
  test("acts that nobody awaits are stored in order, as they were when called", async () => {
    const { send, errors } = await serveWhen(engine, async ({ task }, acted) => {
      const [options, data] = [{ name: "quote" }, { price: 1 }];
      void task.artifact(options, { data });
      Object.assign(options, { name: "draft" });
      data.price = 2;
      const writer = task.writer(options);
      options.name = "other";
      void writer.write("Dear ");
      await nextWakeUp();
      void writer.write("Sir");
      acted();
    });
    const { task } = await send("Write.");
    expect(task.status.state).toBe("TASK_STATE_COMPLETED");
    expect(Object.entries(textsOf(task))).toEqual([
      ["quote", [{ price: 1 }]],
      ["draft", ["Dear Sir"]],
    ]);
    expect(errors).toEqual([]);
  });

  test("text that is returned after an act completes the task, and is no direct reply", async () => {
    const { send } = await serveWhen(engine, ({ task }, acted) => {
      void task.working();
      acted();
      return "Done.";
    });
    expect((await send("Go.")).task.artifacts[0].parts).toEqual([{ text: "Done." }]);
  });

  test("an act that came before a throw is kept", async () => {
    const { send } = await serveWhen(engine, ({ task }, acted) => {
      void task.artifact({ name: "notes" }, "So far.");
      acted();
      throw new Error("The model is away.");
    });
    const { task } = await send("Go.");
    expect([task.status.state, textsOf(task)]).toEqual(["TASK_STATE_FAILED", { notes: ["So far."] }]);
  });

  test("a mistake in an act is thrown at once", async () => {
    const { send, errors } = await serveWhen(engine, ({ task }, acted) => {
      const writer = task.writer();
      acted();
      expect(() => task.artifact({ name: "empty" })).toThrow("An artifact needs content");
      expect(() => task.working({ price: 1 })).toThrow("invalid output");
      expect(() => task.ask("day")).toThrow("A question needs content");
      expect(() => writer.write({ price: 1 })).toThrow("invalid output");
    });
    const { task } = await send("Go.");
    expect([task.status.state, errors]).toEqual(["TASK_STATE_COMPLETED", []]);
  });

  test("a source of events loses none of its first chunks", async () => {
    const { send } = await serveWhen(engine, async ({ task }, acted) => {
      const model = new EventEmitter();
      const tokens = {
        async *read(events) {
          for await (const [token] of events) yield token;
        },
        [Symbol.asyncIterator]: () => tokens.read(on(model, "token", { close: ["end"] })),
      };
      const streamed = task.stream({ name: "answer" }, tokens);
      model.emit("token", "Do not ");
      await nextWakeUp();
      acted();
      model.emit("token", "pay it.");
      model.emit("end");
      await streamed;
    });
    expect(textsOf((await send("Pay?")).task)).toEqual({ answer: ["Do not pay it."] });
  });

  test("a write to a closed writer throws at once", async () => {
    const { send, errors } = await serveWhen(engine, ({ task }, acted) => {
      const writer = task.writer();
      void writer.close();
      acted();
      expect(() => writer.write("Too late.")).toThrow("The writer is closed.");
    });
    expect([(await send("Go.")).task.status.state, errors]).toEqual(["TASK_STATE_COMPLETED", []]);
  });

  test("whatever is written after the task has ended is dropped", async () => {
    const ended = gate();
    const { send } = await serveWhen(engine, async ({ task }, acted) => {
      const writer = task.writer();
      acted();
      await task.complete();
      ended.resolve(writer);
    });
    await send("Go.");
    await expect((await ended.promise).write({ late: true })).resolves.toBeUndefined();
  });

  test("a writer holds back a source that never waits", async () => {
    const { send } = await serveWhen(engine, async ({ task }, acted) => {
      const writer = task.writer();
      let [written, stop] = [0, false];
      void nextWakeUp().then(() => {
        stop = true;
        acted();
      });
      for (; !stop && written < 100_000; written++) await writer.write("x".repeat(1000));
      await task.complete(String(written));
    });
    expect(Number(noteOf((await send("Go.")).task))).toBeLessThan(100_000);
  });

  test("an act is kept if a later one cannot be stored", async () => {
    const { send } = await serveWhen(engine, ({ task }, acted) => {
      void task.artifact({ name: "notes" }, "So far.");
      task.state.total = 1n;
      acted();
      void task.complete();
    });
    const { task } = await send("Go.");
    expect([task.status.state, textsOf(task)]).toEqual(["TASK_STATE_FAILED", { notes: ["So far."] }]);
  });

  test.each([
    ["a token", ({ task }) => task.writer().write("Looking.")],
    ["no referenced tasks", (turn) => turn.referencedTasks()],
  ])("steps of one name keep their results after a wait for %s", async (_, wait) => {
    const { send } = await serveWhen(engine, async (turn, acted) => {
      const { task } = turn;
      async function rome() {
        for (let hop = 0; hop < 20; hop++) await undefined;
        acted();
        return task.step("tool", () => "Rome");
      }
      const cities = await Promise.all([wait(turn).then(() => task.step("tool", () => "Paris")), rome()]);
      await task.ask("sure", "Sure?");
      await task.complete(cities.join());
    });
    const { task } = await send("Go.");
    expect(noteOf((await send("yes", { taskId: task.id })).task)).toBe("Paris,Rome");
  });

  test.each([
    ["nobody heeds fails the task", () => {}, "TASK_STATE_FAILED"],
    ["the agent catches does not", (step) => step.catch(() => {}), "TASK_STATE_COMPLETED"],
  ])("a step's failure that %s", async (_, heed, state) => {
    const { send } = await serveWhen(engine, ({ task }, acted) => {
      heed(task.step("search", () => Promise.reject(new Error("No results."))));
      acted();
    });
    expect((await send("Go.")).task.status.state).toBe(state);
  });

  test.each([
    ["is reported if nobody heeds it", () => {}, ["task.step was not awaited"]],
    ["is not reported if the agent heeds it", (step) => step.catch(() => {}), []],
  ])("a step that the ending cuts off %s", async (_, heed, reports) => {
    const { send, errors } = await serveWhen(engine, async ({ task }, acted) => {
      heed(task.step("search", () => new Promise(() => {})));
      const ended = task.reject("No.");
      acted();
      await ended;
    });
    expect(noteOf((await send("Go.")).task)).toBe("No.");
    expect(errors.map(({ message }) => message.split(",")[0])).toEqual(reports);
  });

  test("each step runs in the async context of its own call", async () => {
    const tool = new AsyncLocalStorage();
    const onMessage = async ({ task, text }, acted) => {
      const steps = ["a", "b"].map((name) =>
        tool.run(text + name, () => task.step(name, () => tool.getStore())),
      );
      acted();
      return (await Promise.all(steps)).join();
    };
    const { send } = await serveWhen(engine, onMessage, 2);
    const answers = await Promise.all([send("1"), send("2")]);
    expect(answers.map(({ task }) => task.artifacts[0].parts[0].text)).toEqual(["1a,1b", "2a,2b"]);
  });

  test.each([
    ["are replayed if called together", () => {}, "TASK_STATE_COMPLETED"],
    ["are refused if I/O lay between their calls", nextWakeUp, "TASK_STATE_FAILED"],
  ])("parallel steps of one name %s", async (_, between, state) => {
    let answered = false;
    const { send } = await serveWhen(engine, async ({ task }, acted) => {
      const both = gate();
      const first = task.step("tool", () => both.promise);
      // The second run calls them together, so only the log can tell.
      if (!answered) await between();
      const second = task.step("tool", () => both.resolve());
      acted();
      await Promise.all([first, second]);
      await task.ask("sure", "Sure?");
    });
    const { task } = await send("Go.");
    answered = true;
    expect((await send("yes", { taskId: task.id })).task.status.state).toBe(state);
  });
});

test("a load that fails is the error of one message, and is tried again for the next", async () => {
  let failure = new Error("Too many open files.");
  const { send, errors } = await serveLoading(
    async () => {
      if (failure) throw failure;
    },
    ({ task }) => {
      void task.working();
      return "Done.";
    },
  );
  await expect(send("Work.")).rejects.toMatchObject({ code: -32603 });
  expect(errors).toHaveLength(1);
  failure = undefined;
  vi.doUnmock("../task-engine.ts");
  expect((await send("Work.")).task.status.state).toBe("TASK_STATE_COMPLETED");
});

describe("a run that is ended while its first act is held", () => {
  async function serveWaiting(fields, options) {
    const [load, acted] = [gate(), gate()];
    const onMessage = ({ task }) => {
      acted.resolve();
      return task.step("search", () => new Promise(() => {}));
    };
    const served = await serveLoading(() => load.promise, { ...fields, onMessage }, options);
    const started = served.start("Work.");
    await acted.promise;
    return { ...served, started, load: load.resolve };
  }

  test("by closing has a task, which fails", async () => {
    const { handler, started, load, get } = await serveWaiting();
    const closed = handler.close({ drainMs: 0 });
    await timersDue();
    load();
    await closed;
    expect(noteOf(await get((await started).id))).toBe("The server shut down while working on this task.");
  });

  test("by its host's deadline is handed over", async () => {
    const store = memoryStore();
    const { started, load } = await serveWaiting({ recovery: "resume" }, { store, invocationMs: 1 });
    await timersDue();
    load();
    const key = await store.locate("Test", (await started).id);
    await expect.poll(async () => (await store.read(key, 0, 1e6)).join()).toContain("turnHandedOver");
  });
});
