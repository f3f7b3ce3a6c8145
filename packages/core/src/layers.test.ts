import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

/** From the bottom up. A file may import from its own folder and from lower layers only, types included. */
const layers = [
  ["util/", "limits.ts", "versions.ts"],
  ["failures.ts", "memory/"],
  ["agent/"],
  ["call/", "store/", "input/"],
  ["engine/log/"],
  ["engine/live/"],
  ["engine/acts/"],
  ["engine/replay/"],
  ["engine/turn/"],
  ["engine/scheduling/"],
  ["engine/"],
  ["auth/", "card/", "delegation/", "contexts/", "operating/"],
  ["service/", "plugins.ts", "serverless.ts", "signing/"],
  ["push/", "http/"],
  ["observe/", "files/"],
  ["options.ts", "handler-type.ts"],
  ["handler.ts"],
  ["index.ts", "adapter.ts", "binding.ts", "node/", "copilot-studio/", "bridge/"],
];

function placeOf(file) {
  const layer = layers.findIndex((parts) => parts.some((part) => file.startsWith(part)));
  expect(layer, `${file} is in no layer`).not.toBe(-1);
  return { layer, part: layers[layer].find((part) => file.startsWith(part)) };
}

test("imports inside core point one way", () => {
  const files = readdirSync(import.meta.dirname, { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !/\.test\.ts$|test-support\//.test(file),
  );
  const imports = files.flatMap((file) =>
    [...readFileSync(join(import.meta.dirname, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(
      ([, path]) => [file, join(dirname(file), path)],
    ),
  );
  const upward = imports.filter(([file, imported]) => {
    const [from, to] = [placeOf(file), placeOf(imported)];
    return from.part !== to.part && to.layer >= from.layer;
  });
  expect(imports.length).toBeGreaterThan(files.length);
  expect(upward).toEqual([]);
});
