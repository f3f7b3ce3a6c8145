import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

const long = "{packages,examples}/**/*.long.test.ts";
const install = "packages/integration/src/install";
const temporal = "packages/temporal/src/test-support";

export default defineConfig({
  // Tests import workspace packages from source. Processes that they start use the build.
  ssr: { resolve: { conditions: ["@a2a/source", "node"] } },
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    // One project runs after another, so that no load from outside upsets the leases of the long suites.
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{packages,examples}/**/*.test.ts"],
          exclude: [...defaultExclude, long],
          // Many tests wait on sockets and processes. Vitest's default on two cores is one worker.
          maxWorkers: availableParallelism() + 1,
          // Each file has a process of its own, which would compile the same libraries again.
          env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: "long",
          include: [long],
          exclude: [...defaultExclude, `${install}/**`],
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          // The engine's own tests again, with every turn queued in Temporal and run by a worker.
          name: "temporal",
          include: [
            "packages/core/src/{engine,contexts,delegation}/**/*.test.ts",
            "packages/core/src/input/input.test.ts",
          ],
          // Both need a handler without a runner.
          exclude: ["**/{jobs,held-acts}.test.ts"],
          testTimeout: 90_000,
          globalSetup: `${temporal}/global-setup.ts`,
          setupFiles: `${temporal}/engine-suite.ts`,
          sequence: { groupOrder: 3 },
        },
      },
      {
        test: {
          name: "install",
          include: [`${install}/**/*.long.test.ts`],
          globalSetup: `${install}/test-support/pack.ts`,
          testTimeout: 600_000,
          sequence: { groupOrder: 4 },
        },
      },
    ],
  },
});
