import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { expect, test } from "vitest";
import { courier } from "../../../../examples/runtimes/agent.ts";
import { DELETE, GET, OPTIONS, POST } from "../../../../examples/runtimes/route-handlers.ts";

const route = { DELETE, GET, OPTIONS, POST };
const url = "https://site.example/agent";

test.each(["JSONRPC", "HTTP+JSON"])("one exported function for each method serves %s", async (binding) => {
  function fetch(input, init) {
    const request = new Request(input, init);
    return route[request.method](request, { params: Promise.resolve({}) });
  }
  const agent = await connect(url, { fetch, binding });
  const { task, text } = await agent.stream("wait 0").result();
  expect(text).toBe("Waited 0 s");
  expect((await agent.getTask(task.id)).status.state).toBe("TASK_STATE_COMPLETED");
});

test("the waitUntil option is given the work that outlasts the response", async () => {
  const pending = [];
  const { fetch } = createHandler(courier, { path: "/agent", waitUntil: (work) => pending.push(work) });
  const agent = await connect(url, { fetch });
  const { task } = await agent.send("wait 1", { returnImmediately: true });
  expect(task.status.state).toBe("TASK_STATE_WORKING");
  await Promise.all(pending);
  expect((await agent.getTask(task.id)).status.state).toBe("TASK_STATE_COMPLETED");
});
