import { expect, test } from "vitest";
import { overFetch } from "./fetch.ts";

test("closes a response that comes after the abort, from a fetch that ignores its signal", async () => {
  const [answer, closed] = [Promise.withResolvers(), Promise.withResolvers()];
  const caller = new AbortController();
  const request = { url: "http://agent.test", method: "POST", headers: {}, signal: caller.signal };
  const sent = overFetch(() => answer.promise)(request);
  caller.abort(new Error("Left"));
  await expect(sent).rejects.toThrow("Left");
  answer.resolve(new Response(new ReadableStream({ cancel: () => closed.resolve(true) })));
  expect(await closed.promise).toBe(true);
});
