// Every file that the commands read from their own installation. All are inside this package.
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

export const locations = {
  manifest: join(root, "package.json"),
  templates: join(root, "templates"),
  /** Packed by this package's build, so that a new project never asks a registry for `@a2a/*`. */
  tarballs: join(root, "dist/sdk"),
  page: join(root, "dist/page"),
  watchedProcess: join(root, "dist/serve/watched-process.js"),
} as const;
