// Builds the inspector's page, so that it needs nothing from outside when it runs.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const outdir = join(root, "dist/page");
const BUNDLED = [
  "preact",
  "@preact/signals",
  "eventsource-parser",
  "@fontsource-variable/inter",
  "@fontsource-variable/jetbrains-mono",
];

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: ["index.html", "icon.svg", "main.tsx", "styles/index.css"].map((file) => `page/${file}`),
  entryNames: "[name]",
  outdir,
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  logLevel: "warning",
});

const licences = BUNDLED.map(
  (name) => `${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"))}`,
);
writeFileSync(join(outdir, "licenses.txt"), licences.join("\n\n"));
