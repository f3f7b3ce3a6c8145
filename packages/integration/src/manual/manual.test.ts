import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { compile, root } from "./test-support/compile.ts";

const pages = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.md"], { cwd: root })
  .toString()
  .split("\n")
  .filter((path) => path && !/^\.changeset|^api\/|CHANGELOG/.test(path))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

const withoutCode = (text: string) => text.replace(/^```[\s\S]*?^```/gm, "");

const anchorsOf = (text: string) =>
  [...withoutCode(text).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-"),
  );

test("every TypeScript sample compiles against the built packages", { timeout: 120_000 }, () => {
  const samples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(?:ts|js|typescript)\n([\s\S]*?)^```/gm)].map(({ 1: code, index }) => {
      const line = text.slice(0, index).split("\n").length;
      return [`${path.replaceAll("/", "_")}-${line}`, code];
    }),
  );
  expect(samples.length).toBeGreaterThan(20);
  expect(compile("samples", samples)).toEqual({ stdout: "", status: 0 });
});

test("every link between pages leads somewhere", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...withoutCode(text).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(root, dirname(path), file) : join(root, path);
        return !existsSync(target) || (anchor && !anchorsOf(readFileSync(target, "utf8")).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
