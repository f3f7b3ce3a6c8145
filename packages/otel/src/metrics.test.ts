import { describe, expect, test } from "vitest";
import { eventually, startSdk } from "./test-support/sdk.ts";
import { serve, untilStopped } from "./test-support/served.ts";

describe("metrics", () => {
  const byState = (points) =>
    Object.fromEntries(
      points.map(({ attributes, value }) => [attributes["a2a.task.state"], value.count ?? value]),
    );

  test("count tasks by state, and time them once they end", async () => {
    const sdk = startSdk();
    const { client } = await serve(({ text, task }) => task[text]());
    for (const act of ["complete", "complete", "fail", "requireInput"]) await client.send(act);
    await sdk.spans(12);

    const ended = { TASK_STATE_COMPLETED: 2, TASK_STATE_FAILED: 1 };
    const all = { ...ended, TASK_STATE_INPUT_REQUIRED: 1 };
    expect(byState(await sdk.points("a2a.server.task.transitions"))).toMatchObject(all);
    expect(byState(await sdk.points("a2a.server.task.duration"))).toEqual(ended);
    for (const name of ["server.turn", "server.call", "client.call"]) {
      expect(byState(await sdk.points(`a2a.${name}.duration`))).toEqual(all);
    }
    const keys = (await sdk.allMetrics()).flatMap((m) =>
      m.dataPoints.flatMap((p) => Object.keys(p.attributes)),
    );
    expect(keys.filter((key) => key.endsWith(".id"))).toEqual([]);
  });

  test("count streams and turns while they last, however they end", async () => {
    const sdk = startSdk();
    const { client } = await serve(untilStopped);
    const total = async (name) =>
      (await sdk.points(`a2a.${name}`)).reduce((sum, { value }) => sum + value, 0);
    const gauges = () =>
      Promise.all(["client.open_streams", "server.open_streams", "server.active_turns"].map(total));

    const sent = client.stream("Hi")[Symbol.asyncIterator]();
    const { id } = (await sent.next()).value.task;
    const subscribed = client.subscribe(id)[Symbol.asyncIterator]();
    await subscribed.next();
    await expect(client.operations.stream("SubscribeToTask", { id: "unknown" })).rejects.toThrow();
    expect(await gauges()).toEqual([2, 2, 1]);

    await sent.return();
    await eventually(async () => expect(await gauges()).toEqual([1, 1, 1]));
    await client.cancelTask(id);
    for await (const _ of subscribed);
    await eventually(async () => expect(await gauges()).toEqual([0, 0, 0]));
  });
});
