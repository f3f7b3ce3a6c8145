import { serverV03 } from "@a2a/protocol/v0.3";
import { serverV1 } from "@a2a/protocol/wire";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { say, sayProto, sayV03, serve } from "./test-support/agent.ts";

const seeded = { seed: 20_250_623, numRuns: 600 };
const versions = [serverV1, serverV03];

// Random names would be dropped as unknown fields, so these are the ones that the codecs look at.
const name = fc.constantFrom(
  ...`id taskId contextId tenant message parts content role kind text raw url file bytes data value metadata
  data_part_compat configuration blocking historyLength pageSize pageToken status statusTimestampAfter config
  name pushNotificationConfig authentication schemes referenceTaskIds jsonrpc method __proto__ toString`.split(
    /\s+/,
  ),
);
const junk = fc.anything({
  key: name,
  values: [name, fc.string({ unit: "binary" }), fc.double(), fc.nat(3), fc.boolean(), fc.constant(null)],
  maxDepth: 3,
});
const fields = fc.dictionary(name, junk, { maxKeys: 2 });
const send = fc
  .tuple(fc.constantFrom(say, sayV03, sayProto), fc.constantFrom("hi", "task", "ask"), fields, fields)
  .map(([make, text, inner, outer]) => ({ ...make(text, inner), ...outer }));
const params = fc.oneof(send, fields, junk);

async function checkAll(arbitrary, request) {
  const reported = [];
  const server = serve({ onError: (error) => reported.push(error) });
  const statuses = new Set();
  const property = fc.asyncProperty(arbitrary, async (input) => {
    const { status, body, text } = await request(server, input);
    statuses.add(body?.error ? "refused" : "served");
    expect(status).toBeLessThan(500);
    expect(body ? JSON.stringify(body) : await text()).not.toMatch(/"code":-32603|"code":-32006|"INTERNAL"/);
    expect(reported).toEqual([]);
  });
  await fc.assert(property, seeded);
  expect([...statuses].sort()).toEqual(["refused", "served"]);
}

test("no JSON-RPC call gives an internal error", () => {
  const method = fc.constantFrom(...versions.flatMap(({ methods }) => Object.values(methods)));
  const call = fc.record({ jsonrpc: fc.constant("2.0"), id: fc.oneof(fc.nat(), junk), method, params });
  return checkAll(fc.oneof({ arbitrary: call, weight: 5 }, junk), ({ post }, body) => post("", body));
});

const segment = fc.oneof(
  name,
  fc.webSegment(),
  fc.constantFrom("%", "%E0%A4%A", "%00", "%2F", ":", "v1", "tasks"),
);
const query = fc
  .array(fc.tuple(name, segment), { maxLength: 3 })
  .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));

test("no call of a route gives an internal error", () => {
  const route = fc.constantFrom(...versions.flatMap(({ routes }) => routes));
  const input = fc.tuple(route, fc.option(segment), segment, query, params);
  return checkAll(input, ({ call }, [{ method, path }, tenant, variable, search, body]) => {
    const url = `${tenant ? `/${tenant}` : ""}${path.replace(/\{\w+\}/g, () => variable)}?${search}`;
    return call(method, url, method === "POST" ? body : undefined);
  });
});

test("no path gives an internal error", () => {
  const known = fc.constantFrom("v1", "tasks", "card", "message:send", ".well-known/agent.json", "");
  const path = fc
    .array(fc.oneof(known, segment), { maxLength: 4 })
    .map((segments) => `/${segments.join("/")}`);
  const input = fc.tuple(fc.constantFrom("GET", "POST", "DELETE", "PUT", "OPTIONS"), path, query);
  return checkAll(input, ({ call }, [method, url, search]) => call(method, `${url}?${search}`));
});
