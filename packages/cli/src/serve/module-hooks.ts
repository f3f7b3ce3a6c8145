import { readFileSync } from "node:fs";
import { createRequire, type LoadHookSync, type ResolveHookSync, registerHooks } from "node:module";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const TYPESCRIPT = [".ts", ".mts", ".cts", ".tsx"];
/** In a checkout the SDK's packages are outside node_modules, and are still not the user's files. */
const SDK_FOLDERS = ["protocol", "core", "client", "sqlite"].map((name) =>
  new URL(".", import.meta.resolve(`@a2a/${name}`)).toString(),
);

const isUsers = (url: string): boolean =>
  url.startsWith("file:") &&
  !url.includes("/node_modules/") &&
  !SDK_FOLDERS.some((sdk) => url.startsWith(sdk));

/** The files that TypeScript and bundlers would take a relative import to mean. */
const spellings = (specifier: string): string[] => [
  specifier.replace(/\.([cm]?)js$/, ".$1ts"),
  ...[".ts", ".js", "/index.ts", "/index.js"].map((ending) => specifier + ending),
];

const resolve: ResolveHookSync = (specifier, context, next) => {
  try {
    return next(specifier, context);
  } catch (error) {
    // A file with nothing installed beside it gets the packages that this command came with.
    if (specifier.startsWith("@a2a/")) return next(specifier, { ...context, parentURL: import.meta.url });
    for (const other of specifier.startsWith(".") ? spellings(specifier) : []) {
      try {
        return next(other, context);
      } catch {
        // The first error is the one that names what the user wrote.
      }
    }
    throw error;
  }
};

function readSource(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not in UTF-8. Save it again with that encoding.`);
  }
}

/** Node's own type stripping refuses enums and imports of types, and its syntax errors name no line. */
function compile(path: string): ReturnType<LoadHookSync> {
  const { transformSync } = require("esbuild") as typeof import("esbuild");
  const source = readSource(path);
  const extension = extname(path);
  const { code } = transformSync(source, {
    loader: TYPESCRIPT.includes(extension) ? (extension === ".tsx" ? "tsx" : "ts") : "js",
    sourcefile: path,
    sourcemap: "inline",
    target: `node${process.versions.node}`,
  });
  // Goes by the syntax, since `npm init` writes a package.json that would forbid `export`.
  const isModule = extension.startsWith(".m") || /^(import|export) /m.test(code);
  return { format: isModule ? "module" : "commonjs", source: code, shortCircuit: true };
}

/** Lets this process import a user's JavaScript or TypeScript, and tells `onFile` of each such file. */
export function installModuleHooks(onFile: (path: string) => void): void {
  process.setSourceMapsEnabled(true);
  registerHooks({
    resolve,
    load(url, context, next) {
      if (!isUsers(url)) return next(url, context);
      const path = fileURLToPath(url);
      onFile(path);
      return /\.([cm]?[jt]s|tsx)$/.test(path) ? compile(path) : next(url, context);
    },
  });
}
