import { expect, it } from "vitest";
import { resolveLimits } from "./limits.ts";

it("changes only the limits that are given, and lets Infinity lift one", () => {
  const limits = resolveLimits({ turnMs: Number.POSITIVE_INFINITY, idLength: undefined });
  expect(limits).toEqual({ ...resolveLimits(), turnMs: Number.POSITIVE_INFINITY });
});

it.each([0, -1, Number.NaN, "10", null])("refuses %s as a limit, which would turn it off unseen", (value) => {
  expect(() => resolveLimits({ bodyBytes: value })).toThrow("limits.bodyBytes must be above 0");
});

it("refuses a misspelt limit", () => {
  expect(() => resolveLimits({ bodySize: 1 })).toThrow('Unknown limit "bodySize"');
});
