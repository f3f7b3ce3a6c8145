// Runs publint and "Are the types wrong?" on the tarballs that users get.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publicPackages } from "../packages.ts";
import { pack } from "./tarball.ts";

const checks = [
  ["publint", "--strict"],
  ["attw", "--profile=esm-only", "--no-definitely-typed"],
] as const;

const folder = mkdtempSync(join(tmpdir(), "a2a-check-"));
for (const one of publicPackages()) {
  const file = join(folder, `${one.name}.tgz`);
  await pack(one, file);
  for (const [program, ...flags] of checks) {
    const { status, stdout, stderr, error } = spawnSync(program, [file, ...flags], { encoding: "utf8" });
    if (status === 0) continue;
    console.error(`${program} fails on ${one.manifest.name}:\n${error ?? stdout + stderr}`);
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
