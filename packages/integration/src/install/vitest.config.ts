import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  test: { testTimeout: 600_000, globalSetup: "test-support/pack.ts" },
});
