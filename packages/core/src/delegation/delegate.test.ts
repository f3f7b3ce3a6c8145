import { expect, it } from "vitest";
import { gate, serve, stateOf } from "../engine/test-support/served.ts";

it("cancels a remote task that is named only after the agent gave up on it", async () => {
  const [called, named, canceled] = [gate(), gate(), gate()];
  const remote = {
    card: { name: "Slow" },
    async *stream() {
      called.resolve();
      await named.promise;
      yield { task: { id: "theirs", contextId: "c", status: { state: "TASK_STATE_WORKING" } } };
    },
    cancelTask: async (id) => canceled.resolve(id),
  };
  const agent = serve(async ({ task }) => {
    await Promise.race([task.delegate(remote, "go"), called.promise]);
    await task.fail("Too slow.");
  });
  expect(stateOf(await agent.send("go"))).toBe("FAILED");
  named.resolve();
  expect(await canceled.promise).toBe("theirs");
  expect(agent.errors).toEqual([]);
});
