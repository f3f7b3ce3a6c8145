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

test("values that are swapped between fields do not collide", () => {
  const pairs = Array.from({ length: 90_000 }, (_, index) => ({
    a: index % 300,
    b: Math.floor(index / 300),
  }));
  expect(new Set(pairs.map(fingerprint)).size).toBe(pairs.length);
});

test("a stored digest stays the same, whatever the order of the keys", () => {
  expect(fingerprint({ text: "hi", data: { a: 1, b: [null] } })).toBe("6vbvjd-hj0vb6");
  expect(fingerprint({ data: { b: [null], a: 1 }, text: "hi" })).toBe("6vbvjd-hj0vb6");
});
