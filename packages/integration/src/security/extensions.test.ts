import { describe, expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import {
  ann,
  byKey,
  mutedPush,
  operationsOf,
  refusalOf,
  requests,
  say,
  serve,
} from "./test-support/served.ts";

const [geo, cite, unknown] = ["geo/v1", "cite/v1", "geo/v2"].map((name) => `https://extensions.test/${name}`);
const declaring = (...extensions) => ({ capabilities: { extensions } });

describe.each(dialects)("$name", (dialect) => {
  it.each([
    ["none", [], []],
    ["one", [cite], [cite]],
    ["both", [cite, geo, cite], [geo, cite]],
    ["one that is not declared", [unknown, geo], [geo]],
  ])(
    "activates and confirms what is declared, for a caller who asks for %s",
    async (_, extensions, active) => {
      const { as, turns } = await serve(dialect, {}, declaring({ uri: geo }, { uri: cite }));
      const { call } = await as();
      for (const operation of ["SendMessage", "SendStreamingMessage"]) {
        let confirmed = [];
        await call(operation, say("hi"), { extensions, onExtensions: (uris) => (confirmed = uris) });
        expect(confirmed, operation).toEqual(active);
      }
      expect(turns.map((turn) => turn.extensions)).toEqual([active, active]);
    },
  );

  it("requires a required extension for every operation but the card", async () => {
    const fields = declaring({ uri: geo, required: true }, { uri: cite });
    const { as, turns } = await serve(dialect, { auth: byKey(), push: mutedPush }, fields);
    const { call } = await as(ann);
    const { task } = await call("SendMessage", say("ask"), { extensions: [geo] });

    for (const operation of operationsOf(dialect).filter((name) => name !== "GetExtendedAgentCard")) {
      const refusal = await refusalOf(
        call(operation, requests[operation](task.id), { extensions: [cite, unknown] }),
      );
      expect(refusal, operation).toMatchObject({ code: -32008, message: expect.stringContaining(geo) });
    }
    expect(turns).toHaveLength(1);
    expect((await call("GetExtendedAgentCard", {})).capabilities.extensions).toMatchObject([
      { uri: geo, required: true },
      { uri: cite },
    ]);
  });
});

it("takes 1.0's header from a 0.3 caller, and answers in 0.3's", async () => {
  const { url } = await serve(dialects[0], {}, declaring({ uri: geo }));
  const response = await fetch(`${url}/v1/tasks`, { headers: { "a2a-extensions": ` ${unknown} , ${geo}` } });
  expect(response.headers.get("x-a2a-extensions")).toBe(geo);
});
