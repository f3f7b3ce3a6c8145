import { expect, test } from "vitest";
import { payloadsOf } from "./payload.ts";

test("required and explicitly set fields stay, and other defaults go", () => {
  const { exact, pruned } = payloadsOf({
    skills: [{ id: "s", description: "", tags: [], examples: [] }],
    iconUrl: "",
    provider: null,
    capabilities: {
      streaming: false,
      extensions: [{ uri: "u", required: false, params: { a: "", b: null } }],
    },
    securitySchemes: {},
    securityRequirements: [{ schemes: { list: { list: [] } } }, { schemes: {} }],
    signatures: [{ protected: "p", signature: "s" }],
  });
  expect(exact).toBe(
    '{"capabilities":{"extensions":[{"params":{"a":"","b":null},"uri":"u"}],"streaming":false},"iconUrl":"",' +
      '"securityRequirements":[{"schemes":{"list":{}}},{}],"skills":[{"description":"","id":"s","tags":[]}]}',
  );
  expect(pruned).toBe(
    '{"capabilities":{"extensions":[{"uri":"u"}],"streaming":false},"skills":[{"id":"s"}]}',
  );
});

test("unknown fields are covered, whatever their names", () => {
  const text = '{"?":false,"__proto__":{"a":1},"constructor":1,"toJSON":2,"url":"u"}';
  expect(payloadsOf(JSON.parse(text))).toEqual({ exact: text, pruned: text });
});
