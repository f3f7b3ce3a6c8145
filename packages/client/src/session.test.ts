import { expect, test } from "vitest";
import { createSession } from "./session.ts";

test("a limit or retry setting that is undefined keeps its default", () => {
  const given = createSession({ limits: { responseBytes: undefined }, retry: { retries: undefined } });
  const plain = createSession({});
  expect([given.limits, given.retry]).toEqual([plain.limits, plain.retry]);
});

test("0 turns retries off, and Infinity lifts a limit", () => {
  const { limits, retry } = createSession({ limits: { cardBytes: Infinity }, retry: { retries: 0 } });
  expect([limits.cardBytes, retry.retries]).toEqual([Infinity, 0]);
});

test.each([
  [{ limits: { responseBytes: Number.NaN } }, "limits.responseBytes"],
  [{ limits: { cardBytes: "1MB" } }, "limits.cardBytes"],
  [{ limits: { bodyBytes: 1 } }, "limits.bodyBytes"],
  [{ retry: { retries: -1 } }, "retry.retries"],
  [{ retry: { toString: 1 } }, "retry.toString"],
])("%j is refused, rather than leaving a bound off unseen", (options, name) => {
  expect(() => createSession(options)).toThrow(name);
});
