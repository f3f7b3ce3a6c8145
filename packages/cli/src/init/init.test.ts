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
