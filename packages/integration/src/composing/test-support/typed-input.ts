import type { AgentClient } from "@a2a/client";
import { createHandler, defineAgent } from "@a2a/core";
import { a2a } from "@a2a/hono";
import { Type } from "@sinclair/typebox";
import { TypeCompiler } from "@sinclair/typebox/compiler";
import { expectTypeOf } from "vitest";
import { z } from "zod";

// Compiled by types.test.ts, and never run.

const card = { name: "Typed", description: "An agent under test." };
const Boxed = Type.Object({ amount: Type.Number() });
const Dated = z.object({ due: z.string().transform((text) => new Date(text)) });

const agent = defineAgent({
  ...card,
  input: Dated,
  onMessage: ({ input }) => void expectTypeOf(input).toEqualTypeOf<{ due: Date }>(),
});
createHandler(agent);
a2a(agent);

defineAgent({
  ...card,
  input: Boxed,
  onMessage: ({ input }) => void expectTypeOf(input).toEqualTypeOf<{ amount: number }>(),
});

createHandler({
  ...card,
  input: TypeCompiler.Compile(Boxed),
  onMessage: ({ input }) => void expectTypeOf(input).toEqualTypeOf<{ amount: number }>(),
});

declare const remote: AgentClient;

defineAgent<{ tries: number }, typeof Dated>({
  ...card,
  input: Dated,
  onMessage({ input, message, task }) {
    expectTypeOf(input.due).toEqualTypeOf<Date>();
    expectTypeOf(task.state.tries).toEqualTypeOf<number | undefined>();
    return task.delegate(remote, message);
  },
  findRemote: () => remote,
});

defineAgent({ ...card, onMessage: ({ input }) => void expectTypeOf(input).toBeUnknown() });

// @ts-expect-error: plain JSON Schema has no validator
defineAgent({ ...card, input: { type: "object" }, onMessage: () => {} });
