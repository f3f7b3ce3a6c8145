import { expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import { ann, byKey, serve } from "./test-support/served.ts";

const parts = [
  { text: "task" },
  { data: { b: [1, { d: null, c: "" }], a: true } },
  { raw: "AAEC/w==", filename: "a.bin", mediaType: "application/octet-stream" },
];

it.each(dialects)("a message sent by $name is known again in every dialect", async (dialect) => {
  const { as, alsoIn, turns } = await serve(dialect, { auth: byKey() });
  const message = { messageId: "m", contextId: "c", parts, metadata: { z: 1, y: 2 } };
  const { task } = await (await as(ann)).send("", message);
  for (const other of dialects) {
    const again = await (await (await alsoIn(other))(ann)).send("", message);
    expect(again.task.id, other.name).toBe(task.id);
  }
  expect(turns).toHaveLength(1);
});

it("a repeat is known although its data's keys come in another order", async () => {
  const { send } = await (await serve(dialects[0])).as();
  const sendWith = (data) =>
    send("", { messageId: "m", parts: [{ text: "task" }, { data }], metadata: data });
  const { task } = await sendWith({ a: 1, b: { c: 2, d: 3 } });
  expect((await sendWith({ b: { d: 3, c: 2 }, a: 1 })).task.id).toBe(task.id);
});
