// npm installs only the root of a git repository. This makes the root a package that holds all the
// others, with `a2a/core` standing for `@a2a/core`.
import { deepStrictEqual } from "node:assert";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { manifestIn, publicPackages, root } from "../packages.ts";
import { stage } from "./tarball.ts";

const packages = publicPackages();
const needed = packages
  .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
  .filter(([name]) => !name.startsWith("@a2a/"));
// npm has read the root's dependencies before this runs, so they cannot be filled in here.
deepStrictEqual(manifestIn(root).dependencies, Object.fromEntries(needed));

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
for (const one of packages) {
  stage(one, join(dist, "node_modules", one.manifest.name));
  for (const { path } of one.entries) {
    const file = join(dist, path);
    mkdirSync(dirname(file), { recursive: true });
    for (const ending of [".js", ".d.ts"]) writeFileSync(file + ending, `export * from "@a2a/${path}";\n`);
  }
}
