// The one place that decides what an installed package holds.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { create } from "tar";
import { type Manifest, type Package, root, SOURCE_CONDITION } from "../packages.ts";

const WORKSPACE_ONLY = new Set(["scripts", "devDependencies", SOURCE_CONDITION]);

/**
 * The `@a2a` scope on npm is someone else's, so no package names another as a dependency of any kind:
 * npm looks up even an optional peer. Each finds the others among the packages of the project.
 */
const packedManifest = (manifest: Manifest): string =>
  JSON.stringify(
    manifest,
    (key, value) => (WORKSPACE_ONLY.has(key) || key.startsWith("@a2a/") ? undefined : value),
    2,
  );

/** Writes a built package to a folder, as it is once installed. */
export function stage({ folder, manifest }: Package, destination: string): void {
  for (const path of [...manifest.files, "README.md"]) {
    cpSync(join(folder, path), join(destination, path), { recursive: true });
  }
  cpSync(join(root, "LICENSE"), join(destination, "LICENSE"));
  writeFileSync(join(destination, "package.json"), `${packedManifest(manifest)}\n`);
}

/** Writes a built package as a tarball. */
export async function pack(source: Package, file: string): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "a2a-pack-"));
  try {
    stage(source, join(cwd, "package"));
    mkdirSync(dirname(file), { recursive: true });
    // With a fixed time, the same files give the same tarball, and a lockfile's checksum holds.
    await create({ file, cwd, gzip: true, portable: true, mtime: new Date("2000-01-01") }, ["package"]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
