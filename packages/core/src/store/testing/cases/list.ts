import type { TaskQuery } from "../../contract.ts";
import { same } from "../assert.ts";
import { type Case, COMPLETED, key, type Probe, scope, status, T0, WAITING, WORKING } from "../probe.ts";

async function listed(probe: Probe, query: Partial<TaskQuery>): Promise<string> {
  const { tasks, total } = await probe.store.list(scope, { limit: 100, ...query });
  return `${tasks.map((task) => task.id).join("")} of ${total}`;
}

async function fill(probe: Probe): Promise<void> {
  await probe.create(key("c"), { contextId: "x", ...status(COMPLETED, 2) });
  await probe.create(key("a"), { contextId: "x", ...status(WORKING, 2) });
  await probe.create(key("e"), { contextId: "y", ...status(WAITING, 1) });
  await probe.create(key("B"), { contextId: "y", ...status(COMPLETED, 2) });
  await probe.create(key("d"), { contextId: "x", ...status(COMPLETED, 3) });
}

export const listCases: Case[] = [
  {
    name: "lists by status time and then id, newest first, with every filter",
    async check(probe) {
      await fill(probe);
      same(await listed(probe, {}), "dcaBe of 5", "all");
      same(await listed(probe, { contextId: "x" }), "dca of 3", "context");
      same(await listed(probe, { contextId: "z" }), " of 0", "unknown context");
      same(await listed(probe, { state: COMPLETED }), "dcB of 3", "state");
      same(await listed(probe, { since: T0 + 2 }), "dcaB of 4", "since");
      same(await listed(probe, { contextId: "x", state: COMPLETED }), "dc of 2", "context and state");
      same(await listed(probe, { contextId: "x", state: COMPLETED, since: T0 + 3 }), "d of 1", "all filters");
    },
  },
  {
    name: "pages through tasks that share a time, and counts them all",
    async check(probe) {
      await fill(probe);
      const after = (id: string, offset: number): Partial<TaskQuery> => ({
        after: { id, statusAt: T0 + offset },
      });
      same(await listed(probe, { limit: 2 }), "dc of 5", "first page");
      same(await listed(probe, { limit: 2, ...after("c", 2) }), "aB of 5", "second page");
      same(await listed(probe, { limit: 2, ...after("B", 2) }), "e of 5", "last page");
      same(await listed(probe, after("e", 1)), " of 5", "past the end");
      same(await listed(probe, after("b", 2)), "aBe of 5", "after a task that is gone");
      same(await listed(probe, { state: COMPLETED, ...after("c", 2) }), "B of 3", "with a filter");
    },
  },
  {
    name: "moves a task in the list when its status changes, and only then",
    async check(probe) {
      await fill(probe);
      await probe.append(key("a"), 1, { contextId: "x" });
      same(await listed(probe, {}), "dcaBe of 5", "after a chunk");
      await probe.append(key("a"), 2, { contextId: "x", snapshot: "0", ...status(COMPLETED, 9) });
      await probe.append(key("a"), 3, { contextId: "x" });
      await probe.store.delete(key("c"));
      same(await listed(probe, {}), "adBe of 4", "all");
      same(await listed(probe, { state: WORKING }), " of 0", "old state");
      same(await listed(probe, { state: COMPLETED }), "adB of 3", "new state");
      const { tasks } = await probe.store.list(scope, { limit: 1 });
      same(tasks, [{ id: "a", version: 4, statusAt: T0 + 9, snapshot: "0", entries: ["4"] }], "listed task");
    },
  },
];
