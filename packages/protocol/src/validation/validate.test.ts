import { describe, expect, test } from "vitest";
import * as readers from "./generated/readers.ts";
import { validateInput, validateResponse } from "./validate.ts";

const message = { messageId: "m", role: "ROLE_USER", parts: [{ text: "hi" }] };
const send = (changes) =>
  validateInput(readers.readSendMessageRequest, { message: { ...message, ...changes } }).message;
const part = (given) => send({ parts: [given] }).parts[0];
const list = (given) => validateInput(readers.readListTasksRequest, given);

describe("bad input", () => {
  test.each([
    [{ messageId: undefined }, "message.messageId is required"],
    [{ messageId: "" }, "message.messageId must not be empty"],
    [{ role: "user" }, "message.role must be one of ROLE_USER, ROLE_AGENT"],
    [{ role: 0 }, "message.role must be one of ROLE_USER, ROLE_AGENT"],
    [{ parts: [] }, "message.parts must not be empty"],
    [{ parts: {} }, "message.parts must be a list"],
    [{ parts: [{ text: "a" }, null] }, "message.parts[1] must be an object"],
    [{ parts: [{ text: {} }] }, "message.parts[0].text must be a string"],
    [{ parts: [{}] }, "message.parts[0] must have exactly one of text, raw, url, data"],
    [{ parts: [{ text: "", data: 0 }] }, "message.parts[0] must have exactly one of text, raw, url, data"],
    [{ parts: [{ raw: "not base64" }] }, "message.parts[0].raw must be base64"],
    [{ parts: [{ raw: "AAAAA" }] }, "message.parts[0].raw must be base64"],
    [{ metadata: [] }, "message.metadata must be an object"],
  ])("%j is refused by its path", (changes, problem) => {
    expect(() => send(changes)).toThrow(`Invalid parameters: ${problem}`);
  });

  test("the field is also given as a google.rpc.BadRequest", () => {
    const fieldViolations = [{ field: "message.parts", description: "must not be empty" }];
    const data = [{ "@type": "type.googleapis.com/google.rpc.BadRequest", fieldViolations }];
    expect(() => send({ parts: [] })).toThrow(expect.objectContaining({ code: -32602, data }));
  });

  test.each([
    { pageSize: 0 },
    { pageSize: 101 },
    { pageSize: 1.5 },
    { historyLength: -1 },
    { status: "working" },
    { includeArtifacts: "yes" },
    { statusTimestampAfter: "yesterday" },
    { statusTimestampAfter: "2025-13-01T00:00:00Z" },
    { statusTimestampAfter: "2025-02-30T00:00:00.000Z" },
  ])("the filter %j is refused", (filter) => {
    expect(() => list(filter)).toThrow(`Invalid parameters: ${Object.keys(filter)[0]} must`);
  });

  test("a map's key is quoted in the path", () => {
    const requirement = { schemes: { "a\nb": { list: [1] } } };
    expect(() => validateInput(readers.readSecurityRequirement, requirement, "security")).toThrow(
      'security.schemes["a\\nb"].list[0] must be a string',
    );
  });
});

describe("other spellings", () => {
  test("nulls, empty optional ids and unknown fields are dropped", () => {
    expect(
      send({ contextId: "", taskId: null, future: 1, parts: [{ text: "hi", data: null, url: null }] }),
    ).toStrictEqual(message);
  });

  test("snake_case names and integer enums are read", () => {
    expect(send({ messageId: undefined, message_id: "m", role: 1 })).toEqual(message);
    expect(list({ page_size: "5", status: "2" })).toEqual({ pageSize: 5, status: "TASK_STATE_WORKING" });
  });

  test.each(["+/8=", "+/8", "-_8=", "-_8"])("the bytes %s are given padded and standard", (raw) => {
    expect(part({ raw })).toEqual({ raw: "+/8=" });
  });

  test.each([
    "2025-07-01T17:12:45.189Z",
    "2025-07-01T17:12:45.1892842+00:00",
    "2025-07-01T19:12:45.189+02:00",
    "2025-07-01T17:12:45.189284",
    "2025-07-01t17:12:45.189Z",
  ])("the time %s is given in UTC with milliseconds", (statusTimestampAfter) => {
    expect(list({ statusTimestampAfter })).toEqual({ statusTimestampAfter: "2025-07-01T17:12:45.189Z" });
  });

  test.each([{ text: "" }, { raw: "" }, { data: null }, { data: false }, { data: 0 }, { data: "" }])(
    "%j is content",
    (given) => {
      expect(part(given)).toStrictEqual(given);
    },
  );

  test("zero and false keep their meaning", () => {
    expect(list({ historyLength: 0, includeArtifacts: false })).toEqual({
      historyLength: 0,
      includeArtifacts: false,
    });
  });

  test("`__proto__` is plain data", () => {
    const { schemes } = validateInput(
      readers.readSecurityRequirement,
      JSON.parse('{"schemes":{"__proto__":{"list":["a"]}}}'),
    );
    expect(Object.keys(schemes)).toEqual(["__proto__"]);
    expect(schemes.list).toBeUndefined();
  });
});

describe("responses", () => {
  test("what ProtoJSON leaves out as empty is filled in, afresh each time", () => {
    validateResponse(readers.readListTasksResponse, {}).tasks.push("stale");
    expect(validateResponse(readers.readListTasksResponse, {})).toEqual({
      tasks: [],
      nextPageToken: "",
      pageSize: 0,
      totalSize: 0,
    });
  });

  test("a bad one is an InvalidAgentResponse with its path", () => {
    expect(() => validateResponse(readers.readTask, { id: "t", status: {} })).toThrow(
      expect.objectContaining({ code: -32006, message: "Invalid response: result.status.state is required" }),
    );
  });
});
