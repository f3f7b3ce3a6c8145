import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { A2AError } from "../errors.ts";
import * as schemas from "../schemas/index.ts";
import { damaged, overTheWire, seeded, validValue } from "../test-support/arbitraries.ts";
import { operations } from "../test-support/operations.ts";
import { requestReaders, responseReaders, validateInput, validateResponse } from "../wire/index.ts";
import { clientV03, serverV03 } from "./index.ts";
import { carried } from "./test-support/carried.ts";

const supportedInterfaces = ["JSONRPC", "HTTP+JSON"].map((protocolBinding) => ({
  url: "https://agent.example/a2a",
  protocolBinding,
  protocolVersion: "0.3.0",
}));

/** Valid values as they cross a codec: a stored webhook has both ids, and a card offers 0.3. */
function realistic(schema) {
  const named = (webhook) => ({ id: "hook", taskId: "task", ...webhook });
  return validValue(schema).map((value) => {
    if (schema === schemas.TaskPushNotificationConfig) return named(value);
    if (value.configs) return { ...value, configs: value.configs.map(named) };
    return schema === schemas.AgentCard ? { ...value, supportedInterfaces } : value;
  });
}

function onlyThrowsA2AErrors(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(A2AError);
  }
}

describe.each([
  { dialect: "JSON-RPC", client: clientV03.jsonRpc, server: serverV03.jsonRpc },
  {
    dialect: "proto HTTP+JSON",
    client: clientV03.rest("0.3.0"),
    server: serverV03.rest({}),
    rest: true,
    proto: true,
  },
  {
    dialect: ".NET HTTP+JSON",
    client: clientV03.rest("0.2.6"),
    server: serverV03.rest({ message: { role: "user" } }),
    rest: true,
  },
])("0.3 on $dialect", ({ client, server, rest, proto }) => {
  const served = operations.filter(({ operation }) => rest || operation in serverV03.methods);
  const readRequest = (operation, params, variables) =>
    validateInput(requestReaders[operation], { ...server.decodeRequest(operation, params), ...variables });
  const readResponse = (operation, result) =>
    validateResponse(responseReaders[operation], client.decodeResponse(operation, result));

  test.each(served)("any request of $operation survives", ({ operation, request }) => {
    const { path, method } = serverV03.routes.find((route) => route.operation === operation);
    const property = fc.property(realistic(request), (sent) => {
      const inPath = ([name]) => rest && path.includes(`{${name}}`);
      const variables = Object.fromEntries(Object.entries(sent).filter(inPath));
      const query = Object.fromEntries(Object.entries(sent).filter((entry) => !inPath(entry)));
      const params = overTheWire(client.encodeRequest(operation, method === "POST" ? sent : query));
      const unpaged = !rest && operation === "ListTaskPushNotificationConfigs";
      const expected = unpaged ? { taskId: sent.taskId } : carried(request, sent, proto);
      expect(readRequest(operation, params, variables)).toEqual(expected);
    });
    return fc.assert(property, seeded);
  });

  test.each(served)("any response of $operation survives", ({ operation, response }) => {
    const property = fc.property(realistic(response), (answer) => {
      const result = readResponse(operation, overTheWire(server.encodeResponse(operation, answer)));
      expect(carried(response, result, proto)).toEqual(carried(response, answer, proto));
    });
    return fc.assert(property, seeded);
  });

  test.each(served)(
    "a damaged $operation is read or refused, and never crashes",
    ({ operation, request, response }) => {
      const params = damaged(realistic(request).map((sent) => client.encodeRequest(operation, sent)));
      const results = damaged(realistic(response).map((answer) => server.encodeResponse(operation, answer)));
      const property = fc.property(params, results, (given, result) => {
        onlyThrowsA2AErrors(() => readRequest(operation, given));
        onlyThrowsA2AErrors(() => readResponse(operation, result));
      });
      return fc.assert(property, seeded);
    },
  );
});
