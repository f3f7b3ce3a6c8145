import { expect, test } from "vitest";
import { batched } from "./batch.ts";

function doubler(options = {}) {
  const batches = [];
  const double = batched(
    async (items) => {
      batches.push(items);
      if (items.includes(13)) throw new Error("unlucky");
      return items.map((item) => item * 2);
    },
    { schedule: queueMicrotask, ...options },
  );
  return { batches, double };
}

test("calls made together share a batch", async () => {
  const { batches, double } = doubler();
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
  expect(batches).toEqual([[1, 2, 3]]);
});

test("a batch is bounded by size", async () => {
  const { batches, double } = doubler({ sizeOf: () => 5_000_000 });
  await Promise.all([1, 2, 3].map(double));
  expect(batches).toEqual([[1, 2], [3]]);
});

test("an item that is to blame fails alone", async () => {
  const { double } = doubler({ isolates: () => true });
  const results = await Promise.allSettled([1, 13, 3].map(double));
  expect(results.map((result) => result.value ?? result.reason.message)).toEqual([2, "unlucky", 6]);
});

test("any other failure fails its batch once, and not the next", async () => {
  const { batches, double } = doubler();
  const results = await Promise.allSettled([1, 13].map(double));
  expect(results.map((result) => result.status)).toEqual(["rejected", "rejected"]);
  expect(await double(4)).toBe(8);
  expect(batches).toEqual([[1, 13], [4]]);
});
