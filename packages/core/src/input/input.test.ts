import { Type } from "@sinclair/typebox";
import { TypeCompiler } from "@sinclair/typebox/compiler";
import Type1 from "typebox";
import { Compile } from "typebox/compile";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { defineAgent } from "../agent/define-agent.ts";
import { gate, serve, stateOf, whenAborted } from "../engine/test-support/served.ts";
import { memoryStore } from "../store/memory/memory-store.ts";

const orderIn = (T) => T.Object({ order: T.String(), lines: T.Array(T.Object({ amount: T.Number() })) });
const Order = z.object({ order: z.string(), lines: z.array(z.object({ amount: z.number() })) });
const order = { order: "PO-4471", lines: [{ amount: 5 }] };

const echo = ({ input }) => ({ data: { input } });
const data = (value, fields) => ({ parts: [{ text: "Check this." }, { data: value }], ...fields });
const refusalOf = (sending) =>
  sending.then(
    () => expect.unreachable(),
    (error) => error,
  );
const fieldsOf = (error) => error.data.flatMap((detail) => detail.fieldViolations ?? []).map((v) => v.field);

describe.each([
  ["Zod", Order],
  ["TypeBox 0.34", orderIn(Type)],
  ["compiled TypeBox 0.34", TypeCompiler.Compile(orderIn(Type))],
  ["compiled TypeBox 1", Compile(orderIn(Type1))],
])("an input schema of %s", (_name, input) => {
  test("gives the turn the data part", async () => {
    const { message } = await serve({ input, onMessage: echo }).send("", data(order));
    expect(message.parts).toEqual([{ data: { input: order } }]);
  });

  test("refuses a mistake by its path, before the agent runs, streamed or not", async () => {
    const onMessage = vi.fn();
    const { send, stream, errors } = serve({ input, onMessage });
    for (const call of [send, stream]) {
      const error = await refusalOf(call("", data({ ...order, lines: [{ amount: 1 }, { amount: "2" }] })));
      expect(error.code).toBe(-32602);
      expect(error.message).toContain("message.parts[1].data.lines[1].amount");
      expect(fieldsOf(error)).toEqual(["message.parts[1].data.lines[1].amount"]);
    }
    expect(onMessage).not.toHaveBeenCalled();
    expect(errors).toEqual([]);
  });

  test("wants exactly one data part", async () => {
    const { send } = serve({ input, onMessage: echo });
    await expect(send("Only words")).rejects.toThrow("message.parts must include a data part");
    await expect(send("", { parts: [{ data: order }, { data: order }] })).rejects.toThrow(
      "message.parts[1] is a second data part",
    );
  });

  test("answers thousands of mistakes with a few", async () => {
    const lines = Array.from({ length: 5000 }, () => ({ amount: "x" }));
    const error = await refusalOf(serve({ input, onMessage: echo }).send("", data({ ...order, lines })));
    expect(error.code).toBe(-32602);
    expect(fieldsOf(error).length).toBeLessThanOrEqual(20);
  });
});

describe("what a schema makes of the data", () => {
  const toUpper = (text) => text.toUpperCase();
  const Upper = Type.Transform(Type.String()).Decode(toUpper).Encode(String);

  test.each([
    ["Zod", z.object({ code: z.string().transform(toUpper), copies: z.number().default(1) })],
    ["TypeBox", Type.Object({ code: Upper, copies: Type.Number({ default: 1 }) })],
  ])("reaches the turn and not the history, with %s", async (_name, input) => {
    const onMessage = (turn) => turn.task.artifact({}, echo(turn));
    const { task } = await serve({ input, onMessage }).send("", data({ code: "po" }));
    expect(task.artifacts[0].parts[0].data.input).toEqual({ code: "PO", copies: 1 });
    expect(task.history[0].parts[1].data).toEqual({ code: "po" });
  });

  test("may be awaited", async () => {
    const input = z.object({ order: z.string().refine(async (id) => id === "PO-1", "No such order") });
    const { send } = serve({ input, onMessage: echo });
    await expect(send("", data({ order: "PO-2" }))).rejects.toThrow("data.order: No such order");
    expect((await send("", data({ order: "PO-1" }))).message).toBeDefined();
  });

  test("may be nothing, if the schema allows that", async () => {
    const agent = { input: Order.optional(), onMessage: ({ input }) => String(input) };
    expect((await serve(agent).send("Only words")).message.parts).toEqual([{ text: "undefined" }]);
  });
});

test("a caller's keys are quoted and cut short in a path", async () => {
  const { send } = serve({ input: z.record(z.string(), z.number()), onMessage: echo });
  const error = await refusalOf(send("", data({ "a.b\n": "x", ["k".repeat(9000)]: "x" })));
  const [quoted, long] = fieldsOf(error);
  expect(quoted).toBe('message.parts[1].data["a.b\\n"]');
  expect(long.length).toBeLessThan(400);
});

test.each([
  ["throws", z.any().refine(() => JSON.parse("{secret"))],
  ["names a format that is not registered", Type.Object({ order: Type.String({ format: "secret" }) })],
])("a schema that %s is the agent's fault", async (_name, input) => {
  const { send, errors } = serve({ input, onMessage: echo });
  const error = await refusalOf(send("", data(order)));
  expect(error.code).toBe(-32603);
  expect(error.message).not.toContain("secret");
  expect(errors).toHaveLength(1);
});

test("a follow-up keeps the last data, replaces it, or is refused while the task goes on waiting", async () => {
  const seen = [];
  const { send, get } = serve({
    input: Order,
    onMessage({ input, task }) {
      seen.push(input.order);
      return task.requireInput("More?");
    },
  });
  const taskId = (await send("", data(order))).task.id;
  await send("Yes", { taskId });
  await expect(send("", data({ order: 7 }, { taskId }))).rejects.toMatchObject({ code: -32602 });
  expect(stateOf({ task: await get(taskId) })).toBe("INPUT_REQUIRED");
  await send("", data({ ...order, order: "PO-2" }, { taskId }));
  await send("Yes", { taskId });
  expect(seen).toEqual(["PO-4471", "PO-4471", "PO-2", "PO-2"]);
});

test("a turn that runs again on another replica has its input", async () => {
  const store = memoryStore();
  const rerun = gate();
  const agent = (work) => ({ input: Order, recovery: "resume", onMessage: work });
  const first = serve(
    agent(({ task, signal }) => task.working().then(() => whenAborted(signal))),
    { store },
  );
  await first.start("", data(order));
  serve(
    agent(({ input }) => rerun.resolve(input)),
    { store },
  );
  await first.handler.close({ drainMs: 0 });
  expect(await rerun.promise).toEqual(order);
});

test("the card says that the agent takes JSON", async () => {
  const { handler } = serve({ input: Order, onMessage: echo });
  const card = await (await handler.fetch("http://agent.test/.well-known/agent-card.json")).json();
  expect(card.defaultInputModes).toEqual(["application/json", "text/plain"]);
});

test.each([[{ type: "object" }], [orderIn(Type1)], [null]])("defineAgent refuses the input %j", (input) => {
  expect(() => defineAgent({ name: "A", description: "B", input, onMessage: echo })).toThrow(
    /input must be a Standard Schema.*Compile/,
  );
});
