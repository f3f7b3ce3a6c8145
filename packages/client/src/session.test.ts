import { expect, test } from "vitest";
import { createSession } from "./session.ts";

test("a limit or retry setting that is undefined keeps its default", () => {
  const given = createSession({ limits: { responseBytes: undefined }, retry: { attempts: undefined } });
  const plain = createSession({});
  expect([given.limits, given.retry]).toEqual([plain.limits, plain.retry]);
});

test("one attempt turns retries off, and Infinity lifts a limit", () => {
  const { limits, retry } = createSession({ limits: { cardBytes: Infinity }, retry: { attempts: 1 } });
  expect([limits.cardBytes, retry.attempts]).toEqual([Infinity, 1]);
});

test.each([
  [{ limits: { responseBytes: Number.NaN } }, "limits.responseBytes"],
  [{ limits: { cardBytes: "1MB" } }, "limits.cardBytes"],
  [{ limits: { bodyBytes: 1 } }, "limits.bodyBytes"],
  [{ retry: { attempts: -1 } }, "retry.attempts"],
  [{ retry: { toString: 1 } }, "retry.toString"],
])("%j is refused, rather than leaving a bound off unseen", (options, name) => {
  expect(() => createSession(options)).toThrow(name);
});
