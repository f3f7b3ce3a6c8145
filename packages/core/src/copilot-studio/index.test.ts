import { expect, test } from "vitest";
import { chatHistory } from "./index.ts";

const read = (history) =>
  chatHistory({
    messageId: "m",
    role: "ROLE_USER",
    parts: [{ text: "And water?" }],
    metadata: { "copilotstudio.microsoft.com/a2a/chathistory": history },
  });

const timestamp = "2025-11-03T10:00:00.0000000Z";
const said = (From, Text) => ({ From, Locale: "en-US", Text, Timestamp: timestamp });
const list = [
  said("", "And water?"),
  said("Gardener", "Of what?"),
  said("user", "Basil\n"),
  said("", "And water?\n\n"),
];

test.each([
  ["a list", list],
  ["a wrapped list", [{ HasValue: true, Value: list }]],
])("%s gives what was said before the current message", (_form, history) => {
  expect(read(history)).toEqual([
    { role: "user", from: "", text: "And water?", locale: "en-US", timestamp },
    { role: "agent", from: "Gardener", text: "Of what?", locale: "en-US", timestamp },
    { role: "user", from: "user", text: "Basil", locale: "en-US", timestamp },
  ]);
});

test("a last entry that is not the current message is kept", () => {
  expect(read([said("user", "Tell me about basil")])).toHaveLength(1);
});

test.each([[undefined], ["text"], [[{ HasValue: false, Value: null }]], [[null, 1, { Text: {} }]]])(
  "%j gives no history",
  (history) => {
    expect(read(history)).toEqual([]);
  },
);
