import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages from source. Processes that they start use the build.
  ssr: { resolve: { conditions: ["@a2a/source", "node"] } },
  test: {
    include: ["{packages,examples}/**/*.test.ts"],
    // These need the registry and take minutes, so `test:install` runs them.
    exclude: [...defaultExclude, "packages/integration/src/install/**"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
