import { createWebhookReceiver } from "@a2a/client";
import { describe, expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import { ann, byKey, hookUrl, mutedPush, refusalOf, requests, serve } from "./test-support/served.ts";
import { gist, localPush, startWebhook, withWebhook } from "./test-support/webhook.ts";

const secrets = { token: "the-token", authentication: { scheme: "Basic", credentials: "dXNlcjpwdw==" } };

describe.each(dialects)("$name", (dialect) => {
  it("refuses all of push until it is configured", async () => {
    const { as, turns } = await serve(dialect);
    const caller = await as();
    const { task } = await caller.send("ask");
    for (const operation of Object.keys(requests).filter((name) => name.includes("Push"))) {
      const refusal = await refusalOf(caller.call(operation, requests[operation](task.id)));
      expect(refusal.kind, operation).toBe("PushNotificationNotSupported");
    }
    const refusal = await refusalOf(caller.send("task", {}, withWebhook({ url: hookUrl })));
    expect(refusal.kind).toBe("PushNotificationNotSupported");
    expect(turns).toHaveLength(1);
  });

  it("creates, gets, lists, replaces and deletes configs", async () => {
    const { send, call } = await (await serve(dialect, { auth: byKey(), push: mutedPush })).as(ann);
    const taskId = (await send("ask")).task.id;
    const config = { taskId, id: "a/b c", url: hookUrl, ...secrets };
    const named = { taskId, id: config.id };
    const list = async () => (await call("ListTaskPushNotificationConfigs", { taskId })).configs ?? [];

    expect(await list()).toEqual([]);
    expect(await call("CreateTaskPushNotificationConfig", config)).toEqual(config);
    expect(await call("GetTaskPushNotificationConfig", named)).toEqual(config);
    const unnamed = await call("CreateTaskPushNotificationConfig", { taskId, url: hookUrl });
    expect(unnamed.id).toMatch(dialect.version === "0.3" ? /^default$/ : /^[\da-f-]{36}$/);
    const replaced = await call("CreateTaskPushNotificationConfig", { ...named, url: `${hookUrl}/new` });
    expect(await list()).toEqual([replaced, unnamed]);

    await call("DeleteTaskPushNotificationConfig", named);
    await call("DeleteTaskPushNotificationConfig", named);
    expect((await refusalOf(call("GetTaskPushNotificationConfig", named))).kind).toBe("TaskNotFound");
    expect(await list()).toEqual([unnamed]);
  });

  it("does not show the credentials of a config that has no owner", async () => {
    const { send, call } = await (await serve(dialect, { push: mutedPush })).as();
    const taskId = (await send("ask", {}, withWebhook({ id: "hook", url: hookUrl, ...secrets }))).task.id;
    const got = await call("GetTaskPushNotificationConfig", { taskId, id: "hook" });
    expect(got.authentication).toEqual({ scheme: "Basic" });
    expect((await call("ListTaskPushNotificationConfigs", { taskId })).configs).toEqual([got]);
  });

  it("tells the webhook inside a send of the whole task, with its token and credentials", async () => {
    const webhook = await startWebhook();
    const caller = await (await serve(dialect, { auth: byKey(), push: localPush })).as(ann);
    const { task } = await caller.send("task", {}, withWebhook({ url: `${webhook.url}?a=b`, ...secrets }));
    const posts = await webhook.told("completed");

    const isV1 = dialect.version === "1.0";
    expect(posts.map(gist)).toEqual(["submitted", "working", ...(isV1 ? ["42"] : []), "completed"]);
    const wholeTask = { kind: "task", id: task.id, artifacts: [{ parts: [{ kind: "text", text: "42" }] }] };
    expect(posts.at(-1).body).toMatchObject(isV1 ? { statusUpdate: { taskId: task.id } } : wholeTask);
    for (const { url, headers } of posts) {
      expect(url).toBe("/hook?a=b");
      expect(headers).toMatchObject({
        "content-type": isV1 ? "application/a2a+json" : "application/json",
        "x-a2a-notification-token": "the-token",
        authorization: "Basic dXNlcjpwdw==",
      });
      expect(headers).not.toHaveProperty("x-api-key");
    }
  });

  it("is understood by the client's receiver, which takes only the right token", async () => {
    const receiver = createWebhookReceiver({ token: "right" });
    const statuses = new Set();
    async function fetch(url, init) {
      const response = await receiver.fetch(new Request(url, init));
      statuses.add(`${init.headers["x-a2a-notification-token"]} ${response.status}`);
      return response;
    }
    const { as, handler } = await serve(dialect, { push: { ...mutedPush, fetch, attempts: 1 } });
    const caller = await as();
    await caller.send("ask", {}, withWebhook({ url: hookUrl, token: "wrong" }));
    const { task } = await caller.send("task", {}, withWebhook({ url: hookUrl, token: "right" }));
    await handler.close();
    receiver.close();

    const events = await Array.fromAsync(receiver);
    expect(events[0].task.id).toBe(task.id);
    expect((events.at(-1).statusUpdate ?? events.at(-1).task).status).toEqual(task.status);
    expect(statuses).toEqual(new Set(["wrong 401", "right 204"]));
  });

  it("tells a later webhook only what follows, in its own version whoever causes it", async () => {
    const webhook = await startWebhook();
    const { as, alsoIn } = await serve(dialect, { push: localPush });
    const other = await (await alsoIn(dialects.find(({ version }) => version !== dialect.version)))();
    const taskId = (await other.send("ask")).task.id;
    await (await as()).call("CreateTaskPushNotificationConfig", { taskId, url: webhook.url });
    await other.call("CancelTask", { id: taskId });

    const posts = await webhook.told("canceled");
    expect(posts).toHaveLength(1);
    expect(posts[0].body).toHaveProperty(dialect.version === "1.0" ? "statusUpdate" : "kind");
  });

  it("keeps one webhook for a caller who repeats it with every message", async () => {
    const webhook = await startWebhook();
    const { send, call } = await (await serve(dialect, { push: localPush })).as();
    const taskId = (await send("ask", {}, withWebhook({ url: webhook.url }))).task.id;
    await send("this", { taskId }, withWebhook({ url: webhook.url }));
    await webhook.told("completed");

    const states = webhook.gists().filter((word) => word !== "Got this");
    expect(states).toEqual(["submitted", "input-required", "working", "completed"]);
    expect((await call("ListTaskPushNotificationConfigs", { taskId })).configs).toHaveLength(1);
  });
});

it("pages through configs", async () => {
  const { send, call } = await (await serve(dialects[0], { push: mutedPush })).as();
  const taskId = (await send("ask")).task.id;
  for (const id of "abc") await call("CreateTaskPushNotificationConfig", { taskId, id, url: hookUrl });
  const page = (pageToken) => call("ListTaskPushNotificationConfigs", { taskId, pageSize: 2, pageToken });

  const first = await page();
  const second = await page(first.nextPageToken);
  expect([first, second].map(({ configs }) => configs.map(({ id }) => id))).toEqual([["a", "b"], ["c"]]);
  expect(second.nextPageToken).toBeFalsy();
  expect((await refusalOf(page("-1"))).kind).toBe("InvalidParams");
});
