// Packs the packages that `a2a init` copies into a project.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { create } from "tar";
import { sdkOf, targets } from "../src/init/targets.ts";

const root = join(import.meta.dirname, "..");
const destination = join(root, "dist/sdk");

/**
 * The packages name each other as optional peers. No package manager fetches one of those, so each
 * can only be the tarball beside it, and never a stranger's package of the same name.
 */
function manifestOf(folder: string): string {
  const {
    scripts: _scripts,
    devDependencies: _dev,
    ...manifest
  } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    if (!name.startsWith("@a2a/")) continue;
    delete manifest.dependencies?.[name];
    manifest.peerDependencies = { ...manifest.peerDependencies, [name]: "*" };
    manifest.peerDependenciesMeta = { ...manifest.peerDependenciesMeta, [name]: { optional: true } };
  }
  return JSON.stringify(manifest, null, 2);
}

mkdirSync(destination, { recursive: true });
for (const name of new Set(Object.values(targets).flatMap(sdkOf))) {
  const source = join(root, "node_modules/@a2a", name);
  const staging = mkdtempSync(join(tmpdir(), "a2a-pack-"));
  const staged = join(staging, "package");
  cpSync(join(source, "dist"), join(staged, "dist"), { recursive: true });
  cpSync(join(root, "../../LICENSE"), join(staged, "LICENSE"));
  if (existsSync(join(source, "README.md"))) cpSync(join(source, "README.md"), join(staged, "README.md"));
  writeFileSync(join(staged, "package.json"), manifestOf(source));
  await create({ file: join(destination, `${name}.tgz`), cwd: staging, gzip: true, portable: true }, [
    "package",
  ]);
  rmSync(staging, { recursive: true });
}
