import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { root } from "../../../../../scripts/packages.ts";

export default function packOnce(project: TestProject) {
  const tarballs = mkdtempSync(join(tmpdir(), "a2a-tarballs-"));
  execFileSync(process.execPath, [join(root, "scripts/pack/all.ts"), tarballs]);
  project.provide("tarballs", tarballs);
  return () => rmSync(tarballs, { recursive: true });
}
