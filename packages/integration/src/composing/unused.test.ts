import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const script = fileURLToPath(new URL("test-support/print-loaded.ts", import.meta.url));

test.each([
  ["plain", []],
  ["typed", ["input"]],
])("a %s agent loads only the optional parts that it uses", (kind, expected) => {
  const output = execFileSync(process.execPath, ["--conditions=@a2a/source", script, kind], {
    encoding: "utf8",
  });
  const { status, loaded } = JSON.parse(output);
  const parts = loaded.flatMap(
    (url) => /\/(input|delegation|contexts|observe|typebox|push(?=\/deliver))\//.exec(url)?.[1] ?? [],
  );
  expect(status).toBe(200);
  expect([...new Set(parts)]).toEqual(expected);
});

/** The sizes of the two files that an echo agent on Node loaded in release 1. */
const RELEASE_1 = { "index.js": 192_539, "node/index.js": 3662 };

test("an echo agent loads no more than it did in release 1", () => {
  const echo = fileURLToPath(new URL("test-support/print-echo-files.ts", import.meta.url));
  const { answers, files } = JSON.parse(execFileSync(process.execPath, [echo], { encoding: "utf8" }));
  const sizes = Object.fromEntries(
    files.map((url) => [url.split("/core/dist/")[1], statSync(new URL(url)).size]),
  );
  const total = (all) => Object.values(all).reduce((sum, size) => sum + size);
  expect(answers).toEqual(Array(5).fill(expect.stringContaining('"Echo"')));
  expect(Object.keys(sizes).sort()).toEqual(Object.keys(RELEASE_1));
  expect(sizes["index.js"]).toBeLessThanOrEqual(RELEASE_1["index.js"]);
  expect(total(sizes)).toBeLessThanOrEqual(total(RELEASE_1));
});
