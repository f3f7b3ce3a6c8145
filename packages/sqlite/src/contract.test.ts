import { storeContract } from "@a2a/core/store/testing";
import { test } from "vitest";
import { sqliteStore } from "./index.ts";
import { temporaryFile } from "./test-support/files.ts";

for (const { name, run } of storeContract) {
  test(name, () => run((options) => sqliteStore(temporaryFile(), options)));
}
