import { eventually, same } from "../assert.ts";
import { type Case, COMMITTED, CONFLICT, key, lease, scope } from "../probe.ts";

export const receiptCases: Case[] = [
  {
    name: "refuses a commit whose receipt is live, after checking its version",
    async check(probe) {
      const receipt = lease("r");
      const duplicate = { outcome: "duplicate", taskId: "a" };
      await probe.create(key("a"), { receipt });
      same(await probe.store.findReceipt(scope, "r"), "a", "receipt");
      same(await probe.create(key("b"), { receipt }), duplicate, "a new task");
      same(await probe.append(key("a"), 1, { receipt }), duplicate, "the same task");
      same(await probe.create(key("a"), { receipt }), CONFLICT, "a wrong version");
      same(await probe.store.versions([key("a"), key("b")]), [1, 0], "versions");
      same((await probe.store.list(scope, { limit: 9 })).total, 1, "total");
      same(
        await probe.create(key("c", { ...scope, owner: "other" }), { receipt }),
        COMMITTED,
        "another owner",
      );
    },
  },
  {
    name: "gives a receipt to one of many racing tasks",
    async check(probe) {
      const ids = Array.from({ length: 20 }, (_, index) => `${index}`);
      const results = await Promise.all(ids.map((id) => probe.create(key(id), { receipt: lease("r") })));
      const taskId = await probe.store.findReceipt(scope, "r");
      same(
        results,
        ids.map((id) => (id === taskId ? COMMITTED : { outcome: "duplicate", taskId })),
        "outcomes",
      );
    },
  },
  {
    name: "lets a lapsed receipt be taken again",
    async check(probe) {
      await probe.create(key("a"), { receipt: lease("r", 30) });
      await eventually(() => probe.store.findReceipt(scope, "r"), undefined, "lapsed receipt");
      same(await probe.create(key("b"), { receipt: lease("r") }), COMMITTED, "taken again");
      await probe.store.delete(key("a"));
      same(await probe.store.findReceipt(scope, "r"), "b", "after its first task is deleted");
    },
  },
];
