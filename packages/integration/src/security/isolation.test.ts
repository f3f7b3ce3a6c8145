import { apiKey, bearer, memoryStore } from "@a2a/core";
import { describe, expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import {
  ann,
  bob,
  hookUrl,
  keys,
  mutedPush,
  operationsOf,
  refusalOf,
  requests,
  say,
  serve,
} from "./test-support/served.ts";

/** Each differs from the owner, who is Ann at the agent `one` with no tenant, in one way. */
const strangers = [
  { who: "another user", headers: bob },
  { who: "the same id in another realm", headers: { authorization: "Bearer token-of-another-ann" } },
  { who: "a caller with no credentials", headers: {} },
  { who: "the same user at another agent", headers: ann, agent: "two" },
  // 0.3 cannot name a tenant, so here the owner has one and the stranger has none.
  { who: "the same user outside the tenant", headers: ann, ownerTenant: "acme" },
];

const cases = dialects.flatMap((dialect) => strangers.map((stranger) => ({ dialect, ...stranger })));
const ownerDialect = dialects[0];

async function meet({ dialect, headers, agent = "one", ownerTenant }) {
  const options = {
    store: memoryStore(),
    auth: [apiKey({ keys }), bearer({ tokens: { ann: "token-of-another-ann" } })],
    allowAnonymous: true,
    push: mutedPush,
    resumeByContext: true,
  };
  // One handler answers both where it can, so that what it holds in memory is tested too.
  const home = await serve(ownerDialect, options, { id: "one" });
  const there = agent === "one" ? home : await serve(dialect, options, { id: agent });
  const { call } = await home.as(ann);
  return {
    owner: (operation, request) => call(operation, { ...request, tenant: ownerTenant }),
    stranger: await (await there.alsoIn(dialect))(headers),
    turns: there.turns,
  };
}

const told = ({ kind, code, message, status, data }) => ({ kind, code, message, status, data });

describe.each(cases)("$dialect.name: to $who", (testCase) => {
  const operations = operationsOf(testCase.dialect);
  const aboutOneTask = operations.filter((name) => name !== "ListTasks" && name !== "GetExtendedAgentCard");

  it("a task, running, waiting or ended, is like a missing one in every operation", async () => {
    const { owner, stranger } = await meet(testCase);
    for (const text of ["hold", "ask", "task"]) {
      const { task } = await owner("SendMessage", say(text, {}, { returnImmediately: text === "hold" }));
      await owner("CreateTaskPushNotificationConfig", { taskId: task.id, id: "hook", url: hookUrl });
      const look = async () => [
        await owner("GetTask", { id: task.id }),
        await owner("ListTaskPushNotificationConfigs", { taskId: task.id }),
      ];
      const before = await look();

      const withWebhook = (taskId) =>
        say("more", { taskId }, { taskPushNotificationConfig: { url: hookUrl } });
      const attempts = [...aboutOneTask.map((name) => [name, requests[name]]), ["SendMessage", withWebhook]];
      for (const [operation, about] of attempts) {
        const real = await refusalOf(stranger.call(operation, about(task.id)));
        const missing = await refusalOf(stranger.call(operation, about(crypto.randomUUID())));
        expect(real.kind, operation).toBe("TaskNotFound");
        expect(told(real), operation).toEqual(told(missing));
      }
      expect(await look()).toEqual(before);
    }
  });

  it("a context, a reference and a repeated message lead to nothing of the owner's", async () => {
    const { owner, stranger, turns } = await meet(testCase);
    const first = say("ask", { contextId: "shared" });
    const { task } = await owner("SendMessage", first);

    await stranger.send("look", { contextId: "shared", referenceTaskIds: [task.id] });
    expect(turns.at(-1).task.resumed).toBe(false);
    expect(await turns.at(-1).earlierTasks()).toEqual([]);
    expect(await turns.at(-1).referencedTasks()).toEqual([]);
    expect((await stranger.call("SendMessage", first)).task.id).not.toBe(task.id);
    expect(await owner("GetTask", { id: task.id })).toEqual(task);
  });

  if (!operations.includes("ListTasks")) return;

  it("a list has none of the owner's tasks, and the owner's page token is refused", async () => {
    const { owner, stranger } = await meet(testCase);
    await owner("SendMessage", say("task", { contextId: "shared" }));
    await owner("SendMessage", say("task", { contextId: "shared" }));
    const { task: own } = await stranger.send("task", { contextId: "shared" });

    for (const filter of [{}, { contextId: "shared" }]) {
      const { tasks, totalSize = 1 } = await stranger.call("ListTasks", filter);
      expect(tasks.map(({ id }) => id)).toEqual([own.id]);
      expect(totalSize).toBeLessThanOrEqual(1);
    }
    const { nextPageToken: pageToken } = await owner("ListTasks", { pageSize: 1 });
    expect((await owner("ListTasks", { pageToken })).tasks).toHaveLength(1);
    expect((await refusalOf(stranger.call("ListTasks", { pageToken }))).kind).toBe("InvalidParams");
  });
});

describe.each(dialects)("$name", (dialect) => {
  it("shows the owner its own earlier and referenced tasks, whatever dialect made them", async () => {
    const { owner, stranger: sameCaller, turns } = await meet({ dialect, headers: ann });
    const first = say("task", { contextId: "shared" });
    const { task } = await owner("SendMessage", first);

    expect((await sameCaller.call("SendMessage", first)).task.id).toBe(task.id);
    expect(turns).toHaveLength(1);
    await sameCaller.send("look", { contextId: "shared", referenceTaskIds: [task.id] });
    expect(await turns[1].earlierTasks()).toEqual([task]);
    // The proto file of 0.3 has no field for references.
    const refers = dialect.version === "1.0" || dialect.binding === "JSONRPC";
    expect(await turns[1].referencedTasks()).toEqual(refers ? [task] : []);
  });

  if (dialect.version !== "1.0") return;

  it("keeps named tenants apart, and refuses one that is not listed", async () => {
    const { as } = await serve(dialect, { tenants: ["acme", "globex"] });
    const { call } = await as();
    const { task } = await call("SendMessage", { ...say("task"), tenant: "acme" });
    expect((await call("GetTask", { id: task.id, tenant: "acme" })).id).toBe(task.id);
    expect((await refusalOf(call("GetTask", { id: task.id, tenant: "globex" }))).kind).toBe("TaskNotFound");
    // HTTP+JSON has the tenant in its path, which is then not the agent's.
    const unknown = dialect.binding === "HTTP+JSON" ? "MethodNotFound" : "InvalidParams";
    expect((await refusalOf(call("ListTasks", { tenant: "initech" }))).kind).toBe(unknown);
  });
});
