import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../../../../..");

/** Type-checks modules against the built packages. They stay in `generated/<name>`, where errors point. */
export function compile(name: string, modules: [file: string, code: string][]) {
  const folder = join(import.meta.dirname, "../generated", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, code] of modules) writeFileSync(join(folder, `${file}.ts`), `${code}\nexport {};\n`);
  const config = { extends: join(root, "tsconfig.base.json"), include: ["*.ts"] };
  const compilerOptions = { noEmit: true, declaration: false, rootDir: "." };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ ...config, compilerOptions }));
  const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), {
    cwd: folder,
    encoding: "utf8",
  });
  return { stdout, status };
}
