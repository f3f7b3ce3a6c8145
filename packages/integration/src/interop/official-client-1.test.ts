import { a2a } from "@a2a/core/node";
import { ListTasksRequest, Message, SendMessageRequest, StreamResponse, Task, TaskState } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";
import { GrpcTransportFactory } from "@a2a-js/sdk/client/grpc";
import { describe, expect, test } from "vitest";
import { listenGrpc } from "../grpc/test-support/listen.ts";
import { say, serve } from "./test-support/agent.ts";
import { listen } from "./test-support/listen.ts";

const request = (text, fields, configuration) =>
  SendMessageRequest.fromJSON({ ...say(text, fields), configuration });
// Its types require every field, and over gRPC it sends a missing one as the text "undefined".
const tenant = "";
const filter = ListTasksRequest.fromJSON;
const eventsOf = async (stream) => (await Array.fromAsync(stream)).map(StreamResponse.toJSON);

describe.each([
  ["JSON-RPC", JsonRpcTransportFactory],
  ["HTTP+JSON", RestTransportFactory],
  ["gRPC", GrpcTransportFactory],
])("the client of @a2a-js/sdk 1.3 on %s", (_binding, Transport) => {
  async function connect(options, fields) {
    const { handler } = serve(options, fields);
    await listenGrpc(handler);
    const origin = await listen(a2a(handler));
    return new ClientFactory({ transports: [new Transport()] }).createFromUrl(origin);
  }

  test("gets every kind of part back", async () => {
    const parts = [
      { text: "héllo", mediaType: "text/markdown" },
      { raw: "+/8AAQ==", filename: "a.bin" },
      { url: "https://files.example/a" },
      { data: [1, { n: 2 }] },
    ];
    const reply = await (await connect()).sendMessage(request("", { parts }));
    expect(Message.toJSON(reply)).toMatchObject({ role: "ROLE_AGENT", parts });
  });

  test("answers a question, then reads and lists the task", async () => {
    const client = await connect();
    const { id, status } = await client.sendMessage(request("ask"));
    expect(status.state).toBe(TaskState.TASK_STATE_INPUT_REQUIRED);
    const done = await client.sendMessage(request("Basil", { taskId: id }));
    expect(Task.toJSON(done).artifacts[0].parts).toEqual([{ text: "Got Basil" }]);
    expect(await client.getTask({ id, tenant })).toEqual(done);
    expect((await client.listTasks(filter({ status: "TASK_STATE_COMPLETED" }))).tasks).toMatchObject([
      { id },
    ]);
    expect((await client.listTasks(filter({}))).totalSize).toBe(1);
    if (Transport !== GrpcTransportFactory) expect((await client.listTasks({})).totalSize).toBe(1);
  });

  test("streams a task", async () => {
    const events = await eventsOf((await connect()).sendMessageStream(request("task")));
    const chunks = events.flatMap(({ artifactUpdate }) => artifactUpdate?.artifact.parts ?? []);
    expect(chunks.map(({ text }) => text).join("")).toBe("one two");
    expect(events.at(-1).statusUpdate.status.state).toBe("TASK_STATE_COMPLETED");
  });

  test("subscribes to a running task and cancels it", async () => {
    const client = await connect();
    const { id } = await client.sendMessage(request("hold", {}, { returnImmediately: true }));
    const subscription = client.resubscribeTask({ id, tenant });
    expect((await subscription.next()).value.payload.$case).toBe("task");
    expect((await client.cancelTask({ id, tenant })).status.state).toBe(TaskState.TASK_STATE_CANCELED);
    expect((await eventsOf(subscription)).at(-1).statusUpdate.status.state).toBe("TASK_STATE_CANCELED");
  });

  test("recognises errors", async () => {
    const client = await connect();
    const { id } = await client.sendMessage(request("task"));
    const named = (name) => ({ name: expect.stringContaining(name) });
    await expect(client.getTask({ id: "missing", tenant })).rejects.toMatchObject(named("TaskNotFound"));
    await expect(client.cancelTask({ id, tenant })).rejects.toMatchObject(named("TaskNotCancelable"));
    await expect(client.resubscribeTask({ id, tenant }).next()).rejects.toMatchObject(
      named("UnsupportedOperation"),
    );
  });
});
