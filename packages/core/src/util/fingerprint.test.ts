import { expect, test } from "vitest";
import { fingerprint } from "./fingerprint.ts";

test("values that differ only in shape have different digests", () => {
  const values = [
    "",
    "1",
    1,
    null,
    "null",
    true,
    [],
    {},
    [[]],
    [[], []],
    [[[]]],
    ["a", "b"],
    ["ab"],
    { a: "b" },
  ];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});

test("near-identical texts do not collide", () => {
  const digests = Array.from({ length: 100_000 }, (_, index) => fingerprint({ text: `order ${index}` }));
  expect(new Set(digests).size).toBe(digests.length);
});
