import assert from "node:assert/strict";
import { type Message, SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { drive } from "../harness/rounds.ts";
import { obey, setup } from "../harness/worker.ts";
import { CHUNK } from "../work.ts";

const agent = await new ClientFactory().createFromUrl(setup<{ url: string }>().url);

const request = (text: string): SendMessageRequest =>
  SendMessageRequest.fromJSON({
    message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text }] },
  });

await obey(true, {
  calls: (count: number) =>
    drive(count, 16, async (index) => {
      const reply = (await agent.sendMessage(request(`echo ${index}`))) as Message;
      assert.equal(reply.parts[0]?.content?.value, `echo ${index}`);
    }),
  async stream(count: number) {
    let text = "";
    for await (const { payload } of agent.sendMessageStream(request(`chunks ${count}`))) {
      if (payload?.$case === "artifactUpdate") text += payload.value.artifact?.parts[0]?.content?.value;
    }
    assert.ok(text === CHUNK.repeat(count));
    return true;
  },
});
