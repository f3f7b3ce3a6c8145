// Writes every package's tarball to the given folder, or to tarballs/.
import { join, resolve } from "node:path";
import { publicPackages, root } from "../packages.ts";
import { pack } from "./tarball.ts";

const destination = resolve(process.argv[2] ?? join(root, "tarballs"));
for (const one of publicPackages()) {
  const file = join(destination, `a2a-${one.name}.tgz`);
  await pack(one, file);
  console.log(file);
}
