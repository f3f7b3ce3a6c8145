import { setTimeout as sleep } from "node:timers/promises";
import { defineAgent } from "@a2a/core";

const replica = process.env.REPLICA ?? "a replica";

async function* sections(signal: AbortSignal): AsyncGenerator<string> {
  for (const section of ["Parties", "Payment", "Delivery", "Liability"]) {
    yield `${section}: read by ${replica}\n`;
    await sleep(400, undefined, { signal });
  }
}

export const reviewer = defineAgent({
  name: "Reviewer",
  description: "Reviews a contract, section by section.",
  recovery: "resume",
  async onMessage({ task, signal }) {
    // A finished step is not repeated when the turn runs again.
    const receipt = await task.step("charge", () => `Charged by ${replica}`);
    await task.stream({ name: "review" }, sections(signal));
    await task.complete(receipt);
  },
});
