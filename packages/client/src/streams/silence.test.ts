import { describe, expect, test } from "vitest";
import { collect, quickly, scripted } from "../test-support/server.ts";
import { chunk, snapshot, status, task } from "../test-support/values.ts";

const impatient = { retry: { ...quickly.retry, reconnects: 2, silenceMs: 50 } };
const opening = [snapshot("WORKING"), chunk("one ", false)];
const finished = task("COMPLETED", { a: "one two" });

/** An agent whose first stream stays open after `opening`. Later calls are answered by their method. */
async function goesQuiet(answers) {
  const answer = (x) => (x.rpc === "SendStreamingMessage" ? x.events(...opening) : answers[x.rpc](x));
  return scripted(answer, {}, impatient);
}

describe("a stream that stays open but silent", () => {
  test.each([
    ["the task has moved on", (x) => x.result(finished)],
    ["a check of the task goes unanswered", (x) => x.body.params.historyLength === 0 || x.result(finished)],
  ])("is closed and healed if %s", async (_, GetTask) => {
    const { agent, requests } = await goesQuiet({
      GetTask,
      SubscribeToTask: (x) => x.events({ task: finished }),
    });
    expect(await collect(agent.stream("count").text())).toEqual(["one ", "two"]);
    await requests[0].closed;
  });

  test("is healed if it is a subscription that never answers", async () => {
    const { agent } = await goesQuiet({ GetTask: (x) => x.result(finished), SubscribeToTask: () => {} });
    expect(await agent.waitFor("t1")).toMatchObject(finished);
  });

  test("is no success if the server is gone", async () => {
    const { agent } = await goesQuiet({ GetTask: (x) => x.cut(), SubscribeToTask: (x) => x.cut() });
    await expect(agent.stream("count").result()).rejects.toMatchObject({ kind: "Unavailable" });
  });

  test.each([
    ["the task is as quiet", (x) => x.result(task("WORKING", { a: "one " }))],
    ["the server keeps no tasks", (x) => x.error(-32001)],
    ["the server is busy", (x) => x.json({}, 503)],
  ])("is left open if %s", async (_, reply) => {
    let checks = 0;
    const { agent, requests } = await scripted(
      (x) => {
        if (x.rpc === "SendStreamingMessage") return x.events(...opening);
        reply(x);
        if (++checks === 2) requests[0].events(chunk("two"), status("COMPLETED"));
      },
      {},
      { retry: { silenceMs: 1000 } },
    );
    expect(await collect(agent.stream("count").text())).toEqual(["one ", "two"]);
    expect(requests.map(({ rpc }) => rpc)).not.toContain("SubscribeToTask");
  });
});
