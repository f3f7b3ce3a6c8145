import { test } from "vitest";
import { storeContract } from "../testing/index.ts";
import { memoryStore } from "./memory-store.ts";

for (const { name, run } of storeContract) test(name, () => run(memoryStore));
