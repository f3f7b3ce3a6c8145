// Packs the packages that `a2a init` copies into a project.
import { join } from "node:path";
import { pack } from "../../../scripts/pack/tarball.ts";
import { readPackage } from "../../../scripts/packages.ts";
import { sdkOf, targets } from "../src/init/targets.ts";

for (const name of new Set(Object.values(targets).flatMap(sdkOf))) {
  await pack(readPackage(name), join(import.meta.dirname, `../dist/sdk/${name}.tgz`));
}
