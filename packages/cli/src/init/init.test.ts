import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { a2a, folderWith } from "../test-support/run.ts";

test("writes into the current folder, and names the project after it", async () => {
  const cwd = join(folderWith({ "My Agent/notes.txt": "" }), "My Agent");
  const { code, stdout } = await a2a(["init"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toContain("npm test");
  const { name, dependencies } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  expect(name).toBe("my-agent");
  expect(dependencies["@a2a/hono"]).toBe("file:vendor/a2a-hono.tgz");
});

test.each([
  ["ai-sdk", { runtime: { name: "node", version: ">=22.19" } }],
  ["bun", undefined],
])("the project for %s has npm refuse an old Node only if Node serves it", async (template, devEngines) => {
  const folder = folderWith();
  await a2a(["init", folder, "--template", template]);
  expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).devEngines).toEqual(devEngines);
});

test.each(["package.json", "src/agent.ts", "src"])(
  "writes nothing where the file %s is in the way",
  async (path) => {
    const folder = folderWith({ [path]: "mine" });
    const { code, stderr } = await a2a(["init", folder]);
    expect(code).toBe(2);
    expect(stderr).toContain(path);
    expect(readdirSync(folder)).toHaveLength(1);
    expect(readFileSync(join(folder, path), "utf8")).toBe("mine");
  },
);

test.each([
  ["20.20.2", true],
  ["22.9.0", true],
  ["22.19.0", false],
  ["100.0.0", false],
])("on Node %s, whether it warns that the project needs a newer one is %s", async (version, warns) => {
  const cwd = folderWith({
    "version.cjs": `Object.defineProperty(process.versions, "node", { value: "${version}" });`,
  });
  const { code, stderr } = await a2a(["init"], { cwd, env: { NODE_OPTIONS: "--require ./version.cjs" } });
  expect([code, stderr.includes("Install Node 22.19 or later")]).toEqual([0, warns]);
});
