import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overTheWire, seeded, validValue } from "../test-support/arbitraries.ts";
import { operations } from "../test-support/operations.ts";
import {
  clientV1,
  requestReaders,
  resolveVersion,
  responseReaders,
  serverV1,
  validateInput,
  validateResponse,
} from "./index.ts";

describe.each([
  ["JSON-RPC", clientV1.jsonRpc, serverV1.jsonRpc],
  ["HTTP+JSON", clientV1.rest("1.0"), serverV1.rest({})],
])("1.0 on %s", (_binding, client, server) => {
  test.each(operations)(
    "any request and response of $operation survives",
    ({ operation, request, response }) => {
      const property = fc.property(validValue(request), validValue(response), (sent, answer) => {
        const params = server.decodeRequest(operation, overTheWire(client.encodeRequest(operation, sent)));
        expect(validateInput(requestReaders[operation], params)).toEqual(sent);
        const result = client.decodeResponse(
          operation,
          overTheWire(server.encodeResponse(operation, answer)),
        );
        expect(validateResponse(responseReaders[operation], result)).toEqual(answer);
      });
      return fc.assert(property, seeded);
    },
  );
});

test.each([
  ["1", "1.0"],
  ["1.0", "1.0"],
  ["1.0.1", "1.0"],
  ["0.3", "0.3"],
  ["0.3.0", "0.3"],
  ["0.2.6", "0.3"],
  ["0.30", undefined],
  ["1.1", undefined],
  ["2.0", undefined],
  ["", undefined],
])("version %j is served by %s", (declared, version) => {
  expect(resolveVersion(declared)).toBe(version);
});
