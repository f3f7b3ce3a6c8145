// Node spends most of an import on finding and linking files, so the package ships as a few of them.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

const sources = [
  ...Object.values(manifest.exports).map((entry) => entry["@a2a/source"]),
  ...Object.values(manifest.imports).flatMap((entry) => Object.values(entry["@a2a/source"])),
];

/** What every import of the main entry would otherwise load as files of their own. */
const inlined = /^(\.|\/|@a2a\/protocol|uint8array-extras)/;

export default defineConfig({
  input: Object.fromEntries(sources.map((path) => [path.slice("./src/".length, -".ts".length), path])),
  external: (id) => !inlined.test(id),
  platform: "neutral",
  resolve: { conditionNames: ["@a2a/source", "import"] },
  preserveEntrySignatures: "allow-extension",
  experimental: { attachDebugInfo: "none" },
  plugins: [
    {
      name: "licence-of-inlined-code",
      generateBundle() {
        const licence = readFileSync("../protocol/node_modules/uint8array-extras/license", "utf8");
        this.emitFile({ type: "asset", fileName: "licenses.txt", source: `uint8array-extras\n\n${licence}` });
      },
    },
  ],
  output: {
    dir: "dist",
    cleanDir: true,
    chunkFileNames: "chunks/[name].js",
    comments: { jsdoc: false },
    // Each group is one file, with all that it needs at once. Node's adapter imports only the main one.
    codeSplitting: {
      groups: [
        { name: "main", test: /core\/src\/(index|http\/batching)\.ts$/, priority: 1 },
        { name: "task-engine", test: /core\/src\/engine\/task-engine\.ts$/ },
      ],
    },
  },
});
