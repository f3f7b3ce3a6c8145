import { eventually, same } from "../assert.ts";
import {
  type Case,
  COMMITTED,
  COMPLETED,
  CONFLICT,
  key,
  LONG_MS,
  lease,
  otherScopes,
  scope,
  status,
  T0,
  webhook,
} from "../probe.ts";

const a = key("a");

export const logCases: Case[] = [
  {
    name: "keeps a log whose length is its version",
    async check(probe) {
      same(await probe.create(a, { entries: ["1", "2"] }), COMMITTED, "first commit");
      same(await probe.append(a, 2), COMMITTED, "second commit");
      same(
        await probe.store.load(a),
        { id: "a", version: 3, statusAt: T0, entries: ["1", "2", "3"] },
        "task",
      );
      same(await probe.store.versions([key("b"), a, a]), [0, 3, 3], "versions");
      same(await probe.store.versions([]), [], "versions of nothing");
    },
  },
  {
    name: "loads the latest snapshot and what follows it, and still reads the whole log",
    async check(probe) {
      await probe.create(a, { snapshot: '"one"' });
      await probe.append(a, 1, { snapshot: '"two"', ...status(COMPLETED, 5) });
      const task = { id: "a", statusAt: T0 + 5, snapshot: '"two"' };
      same(await probe.store.load(a), { ...task, version: 2, entries: [] }, "at the snapshot");
      await probe.append(a, 2);
      same(await probe.store.load(a), { ...task, version: 3, entries: ["3"] }, "past the snapshot");
      same(await probe.store.read(a, 0, 100), ["1", "2", "3"], "log");
    },
  },
  {
    name: "writes nothing of a commit that conflicts",
    async check(probe) {
      await probe.create(a, { entries: ["1", "2"] });
      const before = await probe.store.load(a);
      const everything = {
        ...status(COMPLETED, 1),
        snapshot: "0",
        lease: lease("l", 0),
        receipt: lease("r"),
        webhook: webhook("w"),
      };
      for (const version of [0, 1, 3])
        same(await probe.append(a, version, everything), CONFLICT, `at ${version}`);
      same(await probe.append(key("missing"), 1, everything), CONFLICT, "a missing task");
      same(await probe.store.load(a), before, "task");
      same(await probe.store.load(key("missing")), undefined, "missing task");
      same(await probe.store.findReceipt(scope, "r"), undefined, "receipt");
      same(await probe.store.listWebhooks(a), [], "webhooks");
      same(await probe.store.claimLapsedLeases(scope.agent, LONG_MS, 10), [], "leases");
    },
  },
  {
    name: "lets exactly one of many racing commits win, even if they are alike",
    async check(probe) {
      for (const version of [0, 1]) {
        const race = Array.from({ length: 20 }, () => (version ? probe.append(a, 1) : probe.create(a)));
        const winners = (await Promise.all(race)).filter((result) => result.outcome === "committed");
        same(winners.length, 1, `winners at ${version}`);
      }
      same(await probe.store.read(a, 0, 100), ["1", "2"], "log");
    },
  },
  {
    name: "answers each of many simultaneous calls about its own task",
    async check(probe) {
      const ids = Array.from({ length: 600 }, (_, index) => `${(index * 7) % 600}`);
      await Promise.all(ids.map((id) => probe.create(key(id), { entries: [id], receipt: lease(id) })));
      const results = await Promise.all(ids.map((id, index) => probe.append(key(id), 1 + (index % 2))));
      same(
        results,
        ids.map((_, index) => (index % 2 ? CONFLICT : COMMITTED)),
        "outcomes",
      );
      const tasks = await Promise.all(ids.map((id) => probe.store.load(key(id))));
      same(
        tasks.map((task) => task?.entries[0]),
        ids,
        "tasks",
      );
      same(await Promise.all(ids.map((id) => probe.store.findReceipt(scope, id))), ids, "receipts");
    },
  },
  {
    name: "reads from any version, up to a length",
    async check(probe) {
      await probe.create(a, { entries: ["1000", "2000", "3000"] });
      await probe.append(a, 3, { entries: ["4000", "5000"] });
      same(await probe.store.read(a, 1, 100), ["2000", "3000", "4000", "5000"], "inside a commit");
      same(await probe.store.read(a, 0, 0), ["1000"], "at least one");
      same(await probe.store.read(a, 2, 8), ["3000", "4000"], "exactly the length");
      same(await probe.store.read(a, 2, 9), ["3000", "4000", "5000"], "just past the length");
      same(await probe.store.read(a, 4, Number.POSITIVE_INFINITY), ["5000"], "with no limit");
      same(await probe.store.read(a, 5, 100), [], "at the end");
      same(await probe.store.read(key("b"), 0, 100), undefined, "a missing task");
    },
  },
  {
    name: "pages through a long log without a gap",
    async check(probe) {
      const log = Array.from({ length: 5000 }, (_, index) =>
        JSON.stringify(`${index}`.padEnd(index % 97, "é")),
      );
      await probe.create(a, { entries: log.slice(0, 4000) });
      for (let at = 4000; at < 5000; at += 20) await probe.append(a, at, { entries: log.slice(at, at + 20) });
      const read: string[] = [];
      for (let page = 0; page < 50; page++)
        read.push(...((await probe.store.read(a, read.length, 9000)) ?? []));
      same(read, log, "pages");
      same((await probe.store.load(a))?.entries, log, "loaded");
    },
  },
  {
    name: "hides a task from every other agent, tenant and owner",
    async check(probe) {
      const { store } = probe;
      await probe.create(a, { receipt: lease("r"), webhook: webhook("w"), lease: lease("l") });
      await store.claimWebhooks(a, lease("l", 0), 1);
      for (const other of otherScopes) {
        const theirs = key("a", other);
        same(await store.load(theirs), undefined, "load");
        same(await store.read(theirs, 0, 100), undefined, "read");
        same(await store.versions([theirs]), [0], "versions");
        same(await store.list(other, { limit: 10 }), { tasks: [], total: 0 }, "list");
        same(
          await store.list(other, { limit: 10, contextId: "context" }),
          { tasks: [], total: 0 },
          "context",
        );
        same(await store.findReceipt(other, "r"), undefined, "receipt");
        same(await probe.append(theirs, 1), CONFLICT, "commit");
        same(await store.saveWebhook(theirs, webhook("x"), 10), "missing", "saveWebhook");
        same(await store.listWebhooks(theirs), [], "listWebhooks");
        same(await store.claimWebhooks(theirs, lease("l"), 10), [], "claimWebhooks");
        same(await store.advanceWebhook(theirs, "w", 1, lease("l")), undefined, "advanceWebhook");
        await store.renewLeases([{ key: theirs, leaseId: "l" }], 0);
        await store.deleteWebhook(theirs, "w");
        await store.delete(theirs);
      }
      same(await store.versions([a]), [1], "the task");
      same(await store.listWebhooks(a), [webhook("w")], "its webhook");
      same(await store.claimLapsedLeases(scope.agent, LONG_MS, 10), [], "its lease");
    },
  },
  {
    name: "locates a task by its agent and id",
    async check(probe) {
      const others = key("a", { agent: "other", tenant: "", owner: "" });
      await probe.create(a);
      same(await probe.store.locate("other", "a"), undefined, "in another agent");
      same(await probe.create(others), COMMITTED, "the same id in another agent");
      same(await probe.store.locate(scope.agent, "a"), a, "key");
      same(await probe.store.locate("other", "a"), others, "the other's key");
    },
  },
  {
    name: "deletes a task with all that belongs to it",
    async check(probe) {
      const { store } = probe;
      await probe.create(a, {
        snapshot: "0",
        lease: lease("l", 0),
        receipt: lease("r"),
        webhook: webhook("w"),
      });
      await store.delete(a);
      await store.delete(a);
      same(await store.load(a), undefined, "task");
      same(await store.locate(scope.agent, "a"), undefined, "locate");
      same(await store.list(scope, { limit: 10 }), { tasks: [], total: 0 }, "list");
      same(await probe.append(a, 1), CONFLICT, "commit");
      same(await probe.create(a, { entries: ["9"] }), COMMITTED, "made again");
      same(await store.load(a), { id: "a", version: 1, statusAt: T0, entries: ["9"] }, "new task");
      same(await store.findReceipt(scope, "r"), undefined, "receipt");
      same(await store.claimLapsedLeases(scope.agent, LONG_MS, 10), [], "lease");
      same(await store.claimWebhooks({ agent: scope.agent }, lease("l"), 10), [], "webhook");
    },
  },
  {
    name: "hints at commits to the agent's listeners until they stop",
    async check(probe) {
      const [first, second, stranger] = [probe.watch(), probe.watch(), probe.watch("other")];
      await probe.create(a);
      await probe.append(a, 1, { entries: ["2", "3"] });
      await eventually(
        () => [first, second].map((seen) => seen.hints.includes("a@3")),
        [true, true],
        "hints",
      );
      first.stop();
      await probe.append(a, 3);
      await eventually(() => second.hints.includes("a@4"), true, "the listener that stayed");
      same(first.hints.includes("a@4"), false, "the listener that stopped");
      same(stranger.hints, [], "another agent's listener");
    },
  },
];
