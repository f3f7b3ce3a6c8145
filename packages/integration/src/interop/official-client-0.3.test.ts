import { a2a } from "@a2a/core/node";
import {
  ClientFactory,
  JsonRpcTransportFactory,
  RestTransportFactory,
  TaskNotCancelableError,
  TaskNotFoundError,
} from "a2a-js-sdk-0.3/client";
import { describe, expect, test } from "vitest";
import { sayV03, serve } from "./test-support/agent.ts";
import { listen } from "./test-support/listen.ts";

describe.each([
  ["JSON-RPC", JsonRpcTransportFactory],
  ["HTTP+JSON", RestTransportFactory],
])("the client of @a2a-js/sdk 0.3 on %s", (_binding, Transport) => {
  async function connect(options, fields) {
    const origin = await listen(a2a(serve(options, fields).handler));
    return new ClientFactory({ transports: [new Transport()] }).createFromUrl(origin);
  }

  test("gets every kind of part back", async () => {
    const parts = [
      { kind: "text", text: "héllo" },
      { kind: "file", file: { bytes: "+/8AAQ==", mimeType: "application/octet-stream" } },
      { kind: "file", file: { uri: "https://files.example/a", mimeType: "image/png" } },
      { kind: "data", data: { data: [1] } },
    ];
    const reply = await (await connect()).sendMessage(sayV03("", { parts }));
    expect(reply).toMatchObject({ kind: "message", role: "agent", parts });
  });

  test("answers a question, then reads the task", async () => {
    const client = await connect();
    const { id, status } = await client.sendMessage(sayV03("ask"));
    expect(status.state).toBe("input-required");
    const done = await client.sendMessage(sayV03("Basil", { taskId: id }));
    expect(done.artifacts[0].parts).toEqual([{ kind: "text", text: "Got Basil" }]);
    expect(await client.getTask({ id })).toEqual(done);
  });

  test("streams a task", async () => {
    const events = await Array.fromAsync((await connect()).sendMessageStream(sayV03("task")));
    const chunks = events.flatMap(({ artifact }) => artifact?.parts ?? []);
    expect(chunks.map(({ text }) => text).join("")).toBe("one two");
    expect(events.at(-1)).toMatchObject({ status: { state: "completed" }, final: true });
  });

  test("subscribes to a running task and cancels it", async () => {
    const client = await connect();
    const { id } = await client.sendMessage({ ...sayV03("hold"), configuration: { blocking: false } });
    const subscription = client.resubscribeTask({ id });
    expect((await subscription.next()).value.kind).toBe("task");
    expect((await client.cancelTask({ id })).status.state).toBe("canceled");
    expect((await Array.fromAsync(subscription)).at(-1)).toMatchObject({
      status: { state: "canceled" },
      final: true,
    });
  });

  test("recognises errors", async () => {
    const client = await connect();
    const { id } = await client.sendMessage(sayV03("task"));
    await expect(client.getTask({ id: "missing" })).rejects.toBeInstanceOf(TaskNotFoundError);
    await expect(client.cancelTask({ id })).rejects.toBeInstanceOf(TaskNotCancelableError);
    await expect(client.resubscribeTask({ id: "missing" }).next()).rejects.toThrow(/not found/);
  });
});
