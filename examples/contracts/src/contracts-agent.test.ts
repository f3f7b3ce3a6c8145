import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { expect, test } from "vitest";
import { contracts } from "./index.ts";

const agent = await connect("http://contracts.localhost", { fetch: createHandler(contracts).fetch });

test.each([
  ["What are the payment terms on po-4502?", "Net 60 from the end of the month of delivery."],
  ["What about late payment on PO-4471?", "Overdue sums carry a penalty of 1.5% a month."],
  ["Tell me about PO-4618", "PO-4618 has clauses on: Services, Payment, Response time, Termination."],
  ["What are the terms on PO-1?", "Name one of these purchase orders: PO-4471, PO-4502, PO-4618."],
])("%j is answered from the files, with no task", async (question, text) => {
  const reply = await agent.send(question);
  expect([reply.text, reply.task]).toEqual([text, undefined]);
});

test.each([
  ["Yes", "TASK_STATE_COMPLETED", 2],
  ["No", "TASK_STATE_REJECTED", 0],
])("a review that is answered %j ends as %s", async (answer, state, risks) => {
  const chat = agent.conversation();
  await chat.send("Review PO-4502");
  const { task, text } = await chat.send(answer);
  expect(task.status.state).toBe(state);
  expect(text.match(/RISK/g) ?? []).toHaveLength(risks);
});
