import { expect, it } from "vitest";
import { logText } from "./log-text.ts";

it("keeps an error's name, code, frames and causes", () => {
  const refused = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
  const lines = logText(new TypeError("outer", { cause: new AggregateError([refused], "all") })).split("\n");
  expect(lines[1]).toMatch(/^ {4}at .*log-text\.test\.ts/);
  expect(lines.filter((line) => !line.startsWith("    at "))).toEqual([
    "TypeError: outer",
    "  Caused by AggregateError: all",
    "  Caused by Error: refused (ECONNREFUSED)",
  ]);
});

it("keeps a message on its line, even one that poses as a frame", () => {
  const [first, ...frames] = logText(new Error("a\r\n    at forged\u001b[2J\u0085\u2028\u202e")).split("\n");
  expect(first).toBe(String.raw`Error: a\u000d\n    at forged\u001b[2J\u0085\u2028\u202e`);
  expect(frames.join()).not.toContain("forged");
});

it("takes whatever can be thrown", () => {
  const circle = new Error("again");
  circle.cause = circle;
  expect(logText(circle).match(/Error: again/g)).toHaveLength(6);
  expect(logText("one\ntwo")).toBe(String.raw`one\ntwo`);
  expect(logText({ status: 500 })).toBe('{"status":500}');
  expect(logText({ size: 1n })).toContain("neither an error nor JSON");
  expect(logText(undefined)).toBe("undefined");
});
