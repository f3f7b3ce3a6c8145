import { requestReaders, responseReaders, validateInput, validateResponse } from "@a2a/protocol/wire";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validValue } from "../../../protocol/src/test-support/arbitraries.ts";
import { operations } from "../../../protocol/src/test-support/operations.ts";
import { fromMessage, toMessage } from "./codec.ts";
import { methods } from "./methods.ts";

const overTheWire = (schema, value) =>
  fromMessage(schema, fromBinary(schema, toBinary(schema, toMessage(schema, JSON.stringify(value)))));

/** Protobuf does not tell an absent field from one with its default. Free-form JSON must keep its own. */
function withoutDefaults(value) {
  if (Array.isArray(value)) return value.map(withoutDefaults);
  if (typeof value !== "object") return value;
  const fields = Object.entries(value).flatMap(([name, field]) => {
    if (["data", "metadata", "params", "header"].includes(name)) return [[name, field]];
    const empty = !field || field === "TASK_STATE_UNSPECIFIED" || /^(\[\]|\{\})$/.test(JSON.stringify(field));
    const kept = empty ? {} : withoutDefaults(field);
    return JSON.stringify(kept) === "{}" ? [] : [[name, kept]];
  });
  return Object.fromEntries(fields);
}

/** The schemas let a peer off three rules of the protocol that protobuf depends on. */
const isMeaningful = (response) =>
  !JSON.stringify(response).includes('"state":"TASK_STATE_UNSPECIFIED"') &&
  response.supportedInterfaces?.length !== 0 &&
  Object.values(response.securitySchemes ?? {}).every(
    ({ oauth2SecurityScheme }) => Object.keys(oauth2SecurityScheme?.flows ?? {}).length <= 1,
  );

test("the service has a method for each operation", () => {
  expect(Object.keys(methods).sort()).toEqual(Object.keys(requestReaders).sort());
});

test.each(operations)(
  "any request and response of $operation survives",
  async ({ operation, request, response }) => {
    const { input, output } = methods[operation];
    await fc.assert(
      fc.property(validValue(request), validValue(response).filter(isMeaningful), (asked, answered) => {
        const received = validateInput(requestReaders[operation], overTheWire(input, asked));
        expect(withoutDefaults(received)).toEqual(withoutDefaults(asked));
        const read = validateResponse(responseReaders[operation], overTheWire(output, answered));
        expect(withoutDefaults(read)).toEqual(withoutDefaults(answered));
      }),
      seeded,
    );
  },
);

test("a default that means something is kept", () => {
  const parts = [{ text: "" }, { raw: "" }, { data: null }, { data: false }];
  const request = { message: { parts }, configuration: { historyLength: 0 } };
  expect(overTheWire(methods.SendMessage.input, request)).toEqual(request);
});

test("__proto__ is plain data", () => {
  const json = '{"metadata":{"__proto__":{"admin":true}}}';
  expect(JSON.stringify(overTheWire(methods.SendMessage.input, JSON.parse(json)))).toBe(json);
});

test("half a surrogate pair becomes a replacement character", () => {
  const request = { tenant: "a\ud83c", metadata: { "\udf31": ["🌱\udf31"] } };
  expect(overTheWire(methods.SendMessage.input, request)).toEqual({
    tenant: "a\ufffd",
    metadata: { "\ufffd": ["🌱\ufffd"] },
  });
});
