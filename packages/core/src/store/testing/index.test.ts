import { expect, test } from "vitest";
import { memoryStore } from "../memory/memory-store.ts";
import { storeContract } from "./index.ts";

const faults = {
  "hides a task": (store) => ({ load: (key) => store.load({ ...key, owner: "owner" }) }),
  "reads from any version": (store) => ({ read: (key, version) => store.read(key, version, Infinity) }),
  "refuses a commit whose receipt": (store) => ({
    commit: (commit) => store.commit({ ...commit, receipt: undefined }),
  }),
  "keeps any string": (store) => ({
    findReceipt: (scope, id) => store.findReceipt(scope, id.toWellFormed()),
  }),
};

test.each(Object.entries(faults))("the case that %s catches a store that does not", async (start, fault) => {
  const store = memoryStore();
  const broken = new Proxy(store, { get: (_, name) => fault(store)[name] ?? store[name]?.bind(store) });
  const { run } = storeContract.find(({ name }) => name.startsWith(start));
  await expect(run(() => broken)).rejects.toThrow(/expected .*, got /);
});
