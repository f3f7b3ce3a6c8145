import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages from source. Processes that they start use the build.
  ssr: { resolve: { conditions: ["@a2a/source", "node"] } },
  test: {
    include: ["{packages,examples}/**/*.test.ts"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
