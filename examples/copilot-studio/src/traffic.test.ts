import { describe, expect, test } from "vitest";
import { answerOf, ask, fetchCard, question, start } from "./test-support/copilot.ts";

describe.each(["", "/v1/message:stream"])("when the maker types the endpoint and %j", (suffix) => {
  test.each(["agent-card.json", "agent.json"])("the browser finds a pure 0.3 %s", async (name) => {
    const endpoint = await start();
    for (const parent of [endpoint + suffix, new URL(endpoint).origin]) {
      const response = await fetchCard(`${parent}/.well-known/${name}`);
      expect(response.headers.get("access-control-allow-origin")).toBe("*");
      const card = await response.json();
      expect(card).toMatchObject({ name: "Plant care", url: endpoint, protocolVersion: "0.3.0" });
      expect(card).not.toHaveProperty("supportedInterfaces");
    }
  });

  test("a question gets one JSON body, in Copilot Studio's own context", async () => {
    const response = await ask((await start()) + suffix, question);
    expect(response.headers.get("content-type")).toBe("application/json");
    expect(await response.json()).toMatchObject({
      id: "call-1",
      result: {
        kind: "message",
        role: "agent",
        contextId: "conversation-1",
        parts: [{ kind: "text", text: expect.stringContaining("The tomato plant needs more light.") }],
      },
    });
  });

  test("a 1.0 message with no version header is answered in 1.0", async () => {
    const message = { messageId: "1", role: "ROLE_USER", parts: [{ text: question }] };
    const response = await fetch((await start()) + suffix, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "SendMessage", params: { message } }),
    });
    expect((await response.json()).result.message.parts[0].text).toContain("tomato plant needs more light");
  });
});

test.each([
  ["bare", (list) => list],
  ["wrapped", (list) => [{ HasValue: true, Value: list }]],
])("a follow-up takes its plants from the %s history", async (_form, wrap) => {
  const earlier = [
    ["user", question],
    ["Garden helper", "Tomatoes. Mint needs far less."],
  ];
  const response = await ask(await start(), "And which needs more water?", { earlier, wrap });
  expect(await answerOf(response)).toBe(
    "The tomato plant needs more water. A tomato plant needs about 40 mm of water a week. " +
      "A strawberry plant needs about 25 mm of water a week.",
  );
});

test("the same follow-up with no history is asked which plant", async () => {
  expect(await answerOf(await ask(await start(), "And which needs more water?"))).toMatch(/^Which plant\?/);
});

test("behind a tunnel, the card names the public URL", async () => {
  const endpoint = await start({ PUBLIC_URL: "https://plants.example" });
  const card = await (await fetchCard(`${endpoint}/.well-known/agent.json`)).json();
  expect(card.url).toBe("https://plants.example/a2a/plants");
});
