import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { rolldown } from "rolldown";
import { describe, expect, test } from "vitest";

const packages = join(import.meta.dirname, "../../..");

/** Everything that an entry can reach under an export condition, lazily or not, with nothing shaken out. */
async function reach(name, condition) {
  const specifiers = new Set();
  const build = await rolldown({
    input: join(packages, name, "src/index.ts"),
    platform: "neutral",
    treeshake: false,
    resolve: { conditionNames: ["@a2a/source", condition, "import"], mainFields: ["module", "main"] },
    external: (specifier) => {
      specifiers.add(specifier);
      return /^(node:|undici|hono)/.test(specifier);
    },
  });
  const chunks = (await build.generate({ comments: false })).output;
  const upFront = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of upFront) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) upFront.add(chunk);
  }
  return {
    specifiers: [...specifiers],
    modules: chunks.flatMap((chunk) => Object.entries(chunk.modules)),
    loadedAtOnce: [...upFront].flatMap(({ moduleIds, imports }) => [...moduleIds, ...imports]),
  };
}

describe.each(["protocol", "core", "client", "hono"])("the main entry of @a2a/%s", (name) => {
  test.each(["workerd", "browser", "default"])(
    "needs nothing of Node's, and no eval, on %s",
    async (host) => {
      const { specifiers, modules } = await reach(name, host);
      expect(specifiers.filter((specifier) => /^(node:|undici)/.test(specifier))).toEqual([]);

      const ours = modules.filter(([id]) => !id.includes("node_modules"));
      expect(ours.length).toBeGreaterThan(3);
      const unportable = /\b(Buffer[.(]|process\.\w|eval\(|Function\()/;
      expect(ours.filter(([, { code }]) => unportable.test(code)).map(([id]) => id)).toEqual([]);
    },
  );

  test("loads TypeBox, jose and undici only when they are needed", async () => {
    const { loadedAtOnce } = await reach(name, "node");
    expect(loadedAtOnce.filter((id) => /typebox|jose|undici/.test(id))).toEqual([]);
  });
});

test.each([
  ["client", "core"],
  ["core", "client"],
])("@a2a/%s holds nothing of @a2a/%s", async (name, other) => {
  const { modules } = await reach(name, "node");
  expect(modules.map(([id]) => id).filter((id) => id.startsWith(join(packages, other)))).toEqual([]);
});

test("importing and constructing core and client starts no timer, I/O or randomness", async () => {
  const script = join(import.meta.dirname, "test-support/watch-start.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [script]);
  expect(JSON.parse(stdout)).toEqual({
    import: [],
    construct: [],
    call: expect.arrayContaining(["Timeout", expect.stringMatching(/random/i)]),
  });
});
