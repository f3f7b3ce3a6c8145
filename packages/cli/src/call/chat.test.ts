import { expect, test } from "vitest";
import { serveAgent } from "../test-support/agents.ts";
import { a2a, jsonLines, start } from "../test-support/run.ts";

test("keeps its context, answers questions, and starts over on request", async () => {
  const { url } = await serveAgent();
  const input = "context\nask\nPO-1\n\ncontext\n/new\ncontext\n/exit\nunsent\n";
  const { code, stdout, stderr } = await a2a(["chat", url], { input });
  const [first, question, answer, same, fresh, ...rest] = stdout.trim().split("\n");
  expect([code, question, answer, same, rest]).toEqual([0, "Which order?", "Thanks for PO-1", first, []]);
  expect(fresh).not.toBe(first);
  expect(stderr).toContain(`--context ${fresh}`);
});

test("goes on after a failure, with a line of JSON for each reply", async () => {
  const { url } = await serveAgent();
  const { code, stdout } = await a2a(["chat", url, "--json", "--context", "mine"], {
    input: "fail\ncontext",
  });
  expect(code).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([
    { task: { status: { state: "TASK_STATE_FAILED" } } },
    { text: "mine" },
  ]);
});

test("cancels the running task at Ctrl-C", async () => {
  const { url } = await serveAgent();
  const run = start(["chat", url]);
  run.child.stdin.write("slow\n");
  await run.waitFor(/First half/);
  run.child.kill("SIGINT");
  expect(await run.ended).toMatchObject({ code: 130, stderr: expect.stringContaining("canceled") });
});
