import assert from "node:assert/strict";
import { AgentCard, type Message, SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { GrpcTransportFactory } from "@a2a-js/sdk/client/grpc";
import type { Caller } from "./caller.ts";

/** Puts the same gRPC load on any server, with the peer's client, and checks every response. */
export async function grpcCaller(port: number): Promise<Pick<Caller, "echo" | "task">> {
  const supportedInterfaces = [{ url: `127.0.0.1:${port}`, protocolBinding: "GRPC", protocolVersion: "1.0" }];
  const factory = new ClientFactory({ transports: [new GrpcTransportFactory()] });
  const client = await factory.createFromAgentCard(AgentCard.fromJSON({ supportedInterfaces }));
  let sent = 0;

  function send(text: string): Promise<Message | Task> {
    const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }] };
    return client.sendMessage(SendMessageRequest.fromJSON({ message }));
  }

  return {
    async echo() {
      const text = `echo ${++sent}`;
      assert.equal(((await send(text)) as Message).parts[0]?.content?.value, text);
    },
    async task() {
      const text = `task ${++sent}`;
      const { status, artifacts } = (await send(text)) as Task;
      assert.equal(status?.state, TaskState.TASK_STATE_COMPLETED);
      assert.equal(artifacts[0]?.parts[0]?.content?.value, text);
    },
  };
}
