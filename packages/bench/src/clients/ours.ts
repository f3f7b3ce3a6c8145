import assert from "node:assert/strict";
import { connect } from "@a2a/client";
import { drive } from "../harness/rounds.ts";
import { obey, setup } from "../harness/worker.ts";
import { CHUNK } from "../work.ts";

const agent = await connect(setup<{ url: string }>().url);

await obey(true, {
  calls: (count: number) =>
    drive(count, 16, async (index) =>
      assert.equal((await agent.send(`echo ${index}`)).text, `echo ${index}`),
    ),
  async stream(count: number) {
    let text = "";
    for await (const event of agent.stream(`chunks ${count}`))
      text += event.artifactUpdate?.artifact.parts[0]?.text ?? "";
    assert.ok(text === CHUNK.repeat(count));
    return true;
  },
});
