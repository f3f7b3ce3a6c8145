import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { exitCodes, UsageError } from "../failure.ts";
import { locations } from "../locations.ts";
import { printWarning, stdout } from "../terminal/output.ts";
import { sdkOf, type Target, targets } from "./targets.ts";

type File = [path: string, content: string | Uint8Array];

const OLDEST_NODE = "22.19";

function templateFiles(name: string): File[] {
  const folder = join(locations.templates, name);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(folder, path).replace(/\.template$/, ""), readFileSync(path)]);
}

function manifest(folder: string, target: Target): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const sdk = sdkOf(target).map((name) => [`@a2a/${name}`, `file:vendor/a2a-${name}.tgz`]);
  const { start, dev } = target;
  const version = `>=${OLDEST_NODE}`;
  const fields = {
    name: words?.join("-") ?? "agent",
    private: true,
    type: "module",
    engines: { node: version },
    // npm only warns about `engines`. For this, it stops and names the version that is needed.
    ...(start.startsWith("node ") && { devEngines: { runtime: { name: "node", version } } }),
    // Without the pattern, a Node that is too old for TypeScript would find no tests, and pass.
    scripts: { start, dev, test: 'node --test "**/*.test.ts"', typecheck: "tsc" },
    dependencies: { ...Object.fromEntries(sdk.sort()), ...target.dependencies },
    devDependencies: { "@types/node": "^24.0.0", typescript: "^7.1.2", ...target.devDependencies },
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

/** `a2a init` */
export async function init(folder: string, flags: { template: string; json?: boolean }): Promise<number> {
  const target = targets[flags.template] as Target;
  const files: File[] = [
    ["package.json", manifest(folder, target)],
    [".gitignore", "node_modules/\n.wrangler/\n.env\n*.db*\n"],
    ...["common", ...(target.shares ?? ["greeter"]), flags.template].flatMap(templateFiles),
    ...sdkOf(target).map(
      (name): File => [`vendor/a2a-${name}.tgz`, readFileSync(join(locations.tarballs, `${name}.tgz`))],
    ),
  ];
  const paths = files.map(([path]) => path);

  for (const needed of new Set(paths.map((path) => dirname(join(folder, path))))) {
    if (existsSync(needed) && !statSync(needed).isDirectory())
      throw new UsageError(`${needed} is not a folder.`);
  }
  const taken = paths.filter((path) => existsSync(join(folder, path)));
  if (taken.length > 0) {
    throw new UsageError(
      `Nothing was written, since ${resolve(folder)} has ${taken.join(", ")}. Name a new folder.`,
    );
  }
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { flag: "wx" });
  }

  if (flags.json) stdout.json({ folder: resolve(folder), template: flags.template, files: paths });
  else {
    stdout.line(
      `Wrote a project for ${flags.template} to `,
      ["bold", resolve(folder)],
      ". In that folder, run:",
    );
    for (const step of ["npm install", "npm test", "npm run dev"]) stdout.line("  ", ["cyan", step]);
  }
  const { node } = process.versions;
  if (node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0)
    printWarning(`This is Node ${node}. Install Node ${OLDEST_NODE} or later to run the project.`);
  return exitCodes.ok;
}
