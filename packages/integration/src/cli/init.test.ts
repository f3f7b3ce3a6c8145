import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { connect } from "@a2a/client";
import { expect, test } from "vitest";
import { targets } from "../../../cli/src/init/targets.ts";
import { a2a, folderWith, startProgram } from "../../../cli/src/test-support/run.ts";

const packages = join(import.meta.dirname, "../../..");
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/**
 * Installs a project with no registry: `@a2a/*` from its own tarballs, and what those and the project
 * declare from the workspace's copies.
 */
function install(project: string): void {
  function link(name: string, from: string): void {
    const path = join(project, "node_modules", name);
    if (existsSync(path)) return;
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(join(packages, from, "node_modules", name)), path);
  }
  const { dependencies } = manifestIn(project);
  for (const [name, range] of Object.entries<string>(dependencies)) {
    if (!name.startsWith("@a2a/")) {
      link(name, "integration");
      continue;
    }
    const folder = join(project, "node_modules", name);
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", [
      "-xzf",
      join(project, range.replace(/^file:/, "")),
      "--strip-components=1",
      "-C",
      folder,
    ]);
    const packed = manifestIn(folder);
    for (const needed of Object.keys(packed.dependencies ?? {})) {
      expect(needed).not.toMatch(/^@a2a\//);
      link(needed, name.replace("@a2a/", ""));
    }
    // A peer that the project lacks is one that a package manager might look up.
    for (const peer of Object.keys(packed.peerDependencies ?? {}).filter((one) => one.startsWith("@a2a/"))) {
      expect(dependencies[peer], `${peer}, a peer of ${name}`).toMatch(/^file:/);
    }
  }
}

test.each(Object.keys(targets))(
  "a project for %s passes its test, and serves if it is for Node",
  async (template) => {
    const cwd = folderWith();
    expect((await a2a(["init", "--template", template], { cwd })).code).toBe(0);
    install(cwd);
    const tested = await startProgram(process.execPath, ["--test", "--test-reporter=tap"], { cwd }).ended;
    expect(tested).toMatchObject({ code: 0, stdout: expect.stringContaining("# pass 2") });

    // The other runtimes' ways of serving have tests of their own.
    const [program, ...args] = manifestIn(cwd).scripts.start.split(" ");
    if (program !== "node") return;
    const server = startProgram(process.execPath, args, { cwd, env: { PORT: "0", HOST: "127.0.0.1" } });
    const [, url] = await server.waitFor(/is at (\S+)\n/);
    expect((await (await connect(url)).send("Hi")).text).toBe("You said: Hi");
  },
);
