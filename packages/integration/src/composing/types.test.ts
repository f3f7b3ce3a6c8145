import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("a turn's input has the type that its schema gives", () => {
  const tsc = pathTo("../../../../node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", pathTo("test-support")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
