import { describe, expect, it } from "vitest";
import { createHandler } from "../handler.ts";
import { defineAgent } from "./define-agent.ts";

const sound = { name: "Echo", description: "Repeats.", onMessage: ({ text }) => text };

describe.each([
  ["defineAgent", defineAgent],
  ["createHandler", createHandler],
])("%s", (_, take) => {
  it.each([
    ["nothing", undefined, "An agent needs an onMessage function."],
    ["a bare function", sound.onMessage, "An agent needs an onMessage function."],
    ["an onMessage that is text", { ...sound, onMessage: "hi" }, "An agent needs an onMessage function."],
    ["no name", { ...sound, name: undefined }, "An agent needs a name."],
    ["an empty name", { ...sound, name: "" }, "An agent needs a name."],
    ["a description that is no text", { ...sound, description: 7 }, "An agent needs a description."],
    ["an unknown recovery", { ...sound, recovery: "retry" }, 'recovery must be "fail" or "resume".'],
    [
      "an input that is no schema",
      { ...sound, input: { type: "object" } },
      "input must be a Standard Schema",
    ],
    ["recoveries that are no count", { ...sound, maxRecoveries: Number.NaN }, "maxRecoveries must be"],
    ["recoveries below zero", { ...sound, maxRecoveries: -1 }, "maxRecoveries must be"],
  ])("refuses %s", (_, agent, words) => {
    expect(() => take(agent)).toThrow(TypeError);
    expect(() => take(agent)).toThrow(words);
  });
});

it("gives a sound agent back as it is", () => {
  const agent = { ...sound, recovery: "resume", maxRecoveries: 0 };
  expect(defineAgent(agent)).toBe(agent);
});
