import { withdrawal } from "@a2a/protocol/wire";
import { describe, expect, it } from "vitest";
import { crashAndResume, recordingStore, recover, textsOf, ticks } from "../test-support/crash.ts";
import { gate, serve, stateOf, storeWith } from "../test-support/served.ts";

/** Gives a few words, and crashes once they are stored. */
async function* draft(crash) {
  yield "The terms are";
  await new Promise((resolve) => setTimeout(resolve));
  await ticks();
  await crash();
}

describe("the artifacts of a dead run", () => {
  it("are withdrawn if the next run goes another way, and subscribers are told", async () => {
    const { task, events } = await crashAndResume(({ task }, crash) =>
      crash ? task.stream({ name: "draft" }, draft(crash)) : task.artifact({ name: "answer" }, "Net 30."),
    );
    expect(textsOf(task)).toEqual(["Net 30."]);
    expect(events.at(-2).artifactUpdate.artifact).toEqual(withdrawal(events[0].task.artifacts[0].artifactId));
  });

  it("leave a mark if none remains, for a client that missed their withdrawal", async () => {
    const { task } = await crashAndResume(({ task }, crash) => crash && task.stream({}, draft(crash)));
    expect([task.artifacts, task.metadata]).toEqual([undefined, { "@a2a/emptied": true }]);
  });

  it("are not taken for those of a step that ran beside them", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      await Promise.all([task.step("slow", () => ticks(9)), ticks(3).then(() => task.artifact({}, "once"))]);
      await crash?.();
    });
    expect(textsOf(task)).toEqual(["once"]);
  });

  it("go with a finished step that the next run does not call", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      await task.step("kept", () => task.artifact({}, "kept"));
      if (crash) await task.step("chart", () => task.artifact({}, "chart")).then(crash);
      return "answer";
    });
    expect(textsOf(task)).toEqual(["kept", "answer"]);
  });

  it("stay, if a step finished them, when the next run fails", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      if (!crash) throw new Error("The model is away");
      await task.step("chart", () => task.artifact({}, "chart"));
      await task.stream({}, draft(crash));
    });
    expect([stateOf({ task }), textsOf(task)]).toEqual(["FAILED", ["chart"]]);
  });

  it("do not lend an id that the agent chose to another artifact", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      await Promise.all([task.stream({}, ["Net 30."]), task.artifact({ artifactId: "chart" }, "chart")]);
      await crash?.();
    });
    expect(textsOf(task)).toEqual(["chart", "Net 30."]);
  });

  it("stay if a step threw while its writer was open", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      const model = task.step("model", async () => {
        await task.writer().write("The terms are");
        throw new Error("The model is away");
      });
      await model.catch(() => crash?.());
    });
    expect(textsOf(task)).toEqual(["The terms are"]);
  });

  it("keep a finished step's version of an artifact that it replaced", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      await task.artifact({ artifactId: "report" }, "outline");
      await task.step("write", () => task.artifact({ artifactId: "report" }, "full text"));
      await crash?.();
    });
    expect(textsOf(task)).toEqual(["full text"]);
  });

  it("give way to what an earlier turn, or handler.task, put there", async () => {
    const { store, commits } = recordingStore();
    const crashed = gate();
    const first = serve(
      {
        recovery: "resume",
        async onMessage({ task }) {
          if (!task.resumed)
            return task.artifact({ artifactId: "report" }, "v1").then(() => task.requireInput("More?"));
          await (await first.handler.task(task.id)).artifact({}, "from outside");
          await task.stream(
            { artifactId: "report" },
            draft(() => crashed.resolve([...commits])),
          );
        },
      },
      { store },
    );
    await first.send("yes", { taskId: (await first.send("go")).task.id });
    const { task } = await recover({ onMessage: () => "answer" }, await crashed.promise);
    expect(textsOf(task)).toEqual(["v1", "from outside", "answer"]);
  });
});

describe("a finished step's artifact, which a run began to overwrite and no later run does,", () => {
  const report = { artifactId: "report" };
  const write = (task, text = "Net 30.") => task.step(text, () => task.artifact(report, text));
  const overwrite = (task, crash) => crash && task.stream(report, draft(crash));

  it.each([
    ["outside any step", (task, crash) => write(task).then(() => overwrite(task, crash))],
    ["in a step", (task, crash) => write(task).then(() => task.step("edit", () => overwrite(task, crash)))],
    [
      "in a finished step that is not called again",
      (task, crash) => write(task).then(() => crash && write(task, "Net 60.").then(crash)),
    ],
    [
      "after the step had replaced others",
      async (task, crash) => {
        await task.artifact(report, "outline");
        await write(task, "Net 10.");
        await write(task);
        await overwrite(task, crash);
      },
    ],
  ])("is put back if that was %s", async (_, work) => {
    const { task } = await crashAndResume(async ({ task }, crash) => void (await work(task, crash)));
    expect([stateOf({ task }), textsOf(task)]).toEqual(["COMPLETED", ["Net 30."]]);
  });

  it("is put back if the next run fails before the step", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      if (!crash) throw new Error("The model is away");
      await write(task);
      await overwrite(task, crash);
    });
    expect([stateOf({ task }), textsOf(task)]).toEqual(["FAILED", ["Net 30."]]);
  });

  it.each([
    ["before", (task) => task.ask("go", "Go on?").then(() => write(task))],
    ["after", (task) => write(task).then(() => task.ask("go", "Go on?"))],
  ])("is put back at a question that comes %s the step", async (_, again) => {
    const { task, send } = await crashAndResume(async ({ task }, crash) => {
      await (crash ? write(task).then(() => overwrite(task, crash)) : again(task));
    });
    expect(textsOf(task)).toEqual(["Net 30."]);
    expect(textsOf((await send("yes", { taskId: task.id })).task)).toEqual(["Net 30."]);
  });

  it("is put back if a question cut that short", async () => {
    let runs = 0;
    const { send } = serve(async ({ task }) => {
      await write(task);
      if (runs++ === 0) await task.writer(report).write("The terms are");
      await task.ask("go", "Go on?");
    });
    const { task } = await send("yes", { taskId: (await send("go")).task.id });
    expect(textsOf(task)).toEqual(["Net 30."]);
  });

  it("gives way to what the caller had at a question in between", async () => {
    const { store, commits } = recordingStore();
    const crashed = gate();
    const agent = (crash) => ({
      recovery: "resume",
      async onMessage({ task }) {
        await write(task);
        await task.artifact(report, "Net 60.");
        await task.ask("go", "Go on?");
        await overwrite(task, crash);
      },
    });
    const { send } = serve(
      agent(() => crashed.resolve([...commits])),
      { store },
    );
    await send("yes", { taskId: (await send("go")).task.id });
    expect(textsOf((await recover(agent(), await crashed.promise)).task)).toEqual(["Net 60."]);
  });

  it("is put back after a second crash, before which the step around it finished", async () => {
    let runs = 0;
    async function onMessage({ task }, crash) {
      runs++;
      await task.step("outer", () => write(task).then(() => overwrite(task, crash)));
    }
    const { commits } = await crashAndResume(onMessage);
    const outer = commits.findLastIndex(({ entries }) => entries.join().includes("stepEnded"));
    const { task } = await recover({ onMessage: (turn) => onMessage(turn) }, commits.slice(0, outer + 1));
    expect([runs, textsOf(task)]).toEqual([3, ["Net 30."]]);
  });

  it.each([
    ["is withdrawn", false, []],
    ["is replaced by a run that does,", true, ["Net 60."]],
  ])("%s if that began before the step ended", async (_, repeats, expected) => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      const [written, overwritten] = [gate(), gate()];
      const step = task.step("write", async () => {
        await task.artifact(report, "Net 30.");
        written.resolve();
        await overwritten.promise;
      });
      if (crash) await written.promise;
      if (repeats) await task.artifact(report, "Net 60.");
      else if (crash) await task.writer(report).write("The terms are");
      overwritten.resolve();
      await step;
      await crash?.();
    });
    expect(textsOf(task)).toEqual(expected);
  });
});

const refused = () => new ReadableStream({ pull: (stream) => stream.error(new Error("429")) });

describe.each([
  ["an empty stream", (task, options) => task.stream(options, [""])],
  ["a stream that throws at once", (task, options) => task.stream(options, refused()).catch(() => {})],
  ["an empty writer", (task, options) => task.writer(options).close()],
  ["a file that fails", (task, options) => task.file(options, refused()).catch(() => {})],
])("%s does not keep", (_, writeNothing) => {
  const answer = { name: "answer" };

  it("a dead run's words, whose place the next artifact takes", async () => {
    const { task, events } = await crashAndResume(async ({ task }, crash) => {
      await (crash ? task.stream(answer, draft(crash)) : writeNothing(task, answer));
      await task.stream(answer, ["Net 30."]);
    });
    expect(textsOf(task)).toEqual(["Net 30."]);
    expect(task.artifacts[0].artifactId).toBe(events[0].task.artifacts[0].artifactId);
  });

  it("a dead run's words of the same id", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      const options = { artifactId: "draft" };
      await (crash ? task.stream(options, draft(crash)) : writeNothing(task, options));
      return "Net 30.";
    });
    expect(textsOf(task)).toEqual(["Net 30."]);
  });

  it("a dead run's words as those of its step", async () => {
    const { send, task } = await crashAndResume(async ({ task }, crash) => {
      await task.step("model", () =>
        crash ? task.stream(answer, draft(crash)) : writeNothing(task, answer),
      );
      return task.ask("terms", "Terms?");
    });
    expect(textsOf(task)).toEqual([]);
    expect(textsOf((await send("Net 30.", { taskId: task.id })).task)).toEqual(["Net 30."]);
  });

  it("words that a question cut short", async () => {
    let runs = 0;
    const { send } = serve(async ({ task }) => {
      await (runs++ === 0 ? task.writer(answer).write("The terms are") : writeNothing(task, answer));
      return task.ask("terms", "Terms?");
    });
    const { task } = await send("Net 30.", { taskId: (await send("go")).task.id });
    expect(textsOf(task)).toEqual(["Net 30."]);
  });
});

describe("a writer that a step wrote to from inside, and that gets nothing when the step is skipped,", () => {
  async function say(task, work) {
    const writer = task.writer({ name: "answer" });
    await task.step("model", () => work(writer));
    return writer;
  }
  const terms = (writer) => writer.write("Net 30.");

  it.each([
    ["is closed", (_, writer) => writer.close()],
    ["is open at the end", (task) => task.complete()],
    ["is open at a question", (task) => task.ask("go", "Go on?")],
  ])("keeps its words after a crash if it %s", async (_, end) => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      const writer = await say(task, terms);
      await crash?.();
      await end(task, writer);
    });
    expect(textsOf(task)).toEqual(["Net 30."]);
  });

  it("keeps its words through questions", async () => {
    const { send } = serve(async ({ task }) => {
      await say(task, terms);
      await task.ask("first", "First?");
      await task.ask("second", "Second?");
    });
    const taskId = (await send("go")).task.id;
    for (const text of ["one", "two"])
      expect(textsOf((await send(text, { taskId })).task)).toEqual(["Net 30."]);
  });

  it("does not keep words that came after that step", async () => {
    const { task } = await crashAndResume(async ({ task }, crash) => {
      await (await say(task, () => {})).close();
      await task.stream({ name: "answer" }, crash ? draft(crash) : ["Net 30."]);
    });
    expect(textsOf(task)).toEqual(["Net 30."]);
  });
});

describe("a question", () => {
  it("leaves alone what an open writer has yet to repeat or to replace", async () => {
    let runs = 0;
    const { send } = serve(async ({ task }) => {
      await task.artifact({ artifactId: "report" }, "outline");
      task.writer({ artifactId: "report" });
      const writer = task.writer({ name: "answer" });
      if (runs++ !== 1) await writer.write("Net 30.");
      await task.ask("first", "First?");
      await task.ask("second", "Second?");
    });
    const taskId = (await send("go")).task.id;
    for (const text of ["one", "two"])
      expect(textsOf((await send(text, { taskId })).task)).toEqual(["outline", "Net 30."]);
  });

  it("that cut a stream short does not mix its words into a second stream of that id", async () => {
    let runs = 0;
    const { send } = serve(async ({ task }) => {
      const writer = task.writer({ artifactId: "terms" });
      await writer.write(runs++ === 0 ? "Net " : "Due ");
      await task.ask("go", "Go on?");
      await writer.write("30");
      await writer.close();
      await task.stream({ artifactId: "terms" }, ["Net ", "60"]);
    });
    const { task } = await send("yes", { taskId: (await send("go")).task.id });
    expect(textsOf(task)).toEqual(["Net 60"]);
  });

  it("that comes while a file is being committed does not double the file", async () => {
    const paused = gate();
    const store = storeWith({
      async commit(real, commit) {
        if (commit.entries.join().includes("chart.png")) await paused.promise;
        return real.commit(commit);
      },
    });
    const agent = async ({ task, signal }) => {
      signal.addEventListener("abort", paused.resolve);
      // A stream that is open holds the question back for a second, in which the file is read.
      const quiet = task.stream(
        {},
        new ReadableStream({ pull: (stream) => paused.promise.then(() => stream.close()) }),
      );
      const answer = task.ask("go", "Go on?");
      await task.step("draw", () => {});
      await Promise.all([quiet, answer, task.file({ filename: "chart.png" }, new Uint8Array(1))]);
    };
    const { send } = serve(agent, { store });
    const { task } = await send("yes", { taskId: (await send("go")).task.id });
    expect([stateOf({ task }), task.artifacts.length]).toEqual(["COMPLETED", 1]);
  });
});

describe("a question that comes after a crash, before another branch is back where it was,", () => {
  const chart = (task) => task.artifact({ name: "chart" }, "chart");

  /** Crashes after `branch` and a step, asks while the branch is `late`, and then runs `last` for the answer. */
  async function askEarly(branch, late, last = branch) {
    let runs = 0;
    const { send, task } = await crashAndResume(async ({ task }, crash) => {
      const work = [branch, late, last][runs++](task);
      if (crash) await work.then(() => task.step("save", () => {})).then(crash);
      await Promise.all([work, task.ask("go", "Go on?")]);
    });
    expect(stateOf({ task })).toBe("INPUT_REQUIRED");
    return textsOf((await send("yes", { taskId: task.id })).task);
  }

  it.each([
    ["a step's artifact", (task) => task.step("chart", () => chart(task))],
    ["an artifact", chart],
    ["a stream", (task) => task.stream({ name: "chart" }, ["ch", "art"])],
  ])("does not lose %s", async (_, branch) => {
    expect(await askEarly(branch, () => gate().promise)).toEqual(["chart"]);
  });

  it("does not lose the rest of a stream that it cuts short", async () => {
    const whole = (task) => task.stream({}, ["ch", "art"]);
    expect(await askEarly(whole, (task) => task.writer().write("ch"))).toEqual(["chart"]);
  });

  it("does not double what the branch has written again", async () => {
    expect(await askEarly(chart, chart)).toEqual(["chart"]);
  });

  it("does not lose a step's artifact if its snapshot is from before versions were stored", async () => {
    const step = (task) => task.step("chart", () => chart(task));
    async function onMessage({ task }, crash) {
      // A short log gets no snapshot.
      for (let count = 0; count < 8; count++) await task.working();
      await (crash ? step(task).then(crash) : task.ask("go", "Go on?").then(() => step(task)));
    }
    const { task, commits } = await crashAndResume(onMessage);
    const last = commits.pop();
    const snapshot = JSON.parse(last.snapshot);
    delete snapshot.paused.versions;
    const { store } = recordingStore();
    for (const commit of [...commits, { ...last, snapshot: JSON.stringify(snapshot) }])
      await store.commit(commit);
    const { send } = serve((turn) => onMessage(turn), { store });
    expect(textsOf((await send("yes", { taskId: task.id })).task)).toEqual(["chart"]);
  });

  it("does not keep the artifact of a step that is never called again", async () => {
    const nothing = async () => {};
    expect(await askEarly((task) => task.step("chart", () => chart(task)), nothing, nothing)).toEqual([]);
  });
});
