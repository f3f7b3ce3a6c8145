import { expect, test } from "vitest";
import { answering, questionIdOf } from "./answering.ts";
import { isSchemaPart, questionOf, STRUCTURED_INPUT } from "./question.ts";
import { answeredQuestionOf } from "./reply-mark.ts";

const tag = (type, id) => ({ [STRUCTURED_INPUT]: { type, id } });
const schema = { type: "object", properties: { value: { type: "string" } } };
const waiting = (...parts) => ({
  state: "TASK_STATE_INPUT_REQUIRED",
  message: { messageId: "asked", role: "ROLE_AGENT", parts },
});
const foreign = (id) => waiting({ text: "Who?" }, { data: schema, metadata: tag("input_schema", id) });
const said = (...parts) => ({ messageId: "m", role: "ROLE_USER", parts, metadata: { mine: 1 } });

test("a question is the words, and the schema if there is one", () => {
  expect(questionOf({ status: foreign("q") })).toEqual({ text: "Who?", schema });
  expect(questionOf({ status: waiting({ text: "Who?" }, { data: schema }) })).toEqual({ text: "Who?" });
  expect(questionOf({ status: { state: "TASK_STATE_INPUT_REQUIRED" } })).toEqual({ text: "" });
  expect(questionOf({ status: { ...foreign("q"), state: "TASK_STATE_AUTH_REQUIRED" } })).toBeUndefined();
});

test.each([null, 5, "x", [], { type: "input_schema", id: 5 }])(
  "the malformed tag %j is passed over",
  (value) => {
    const status = waiting({ data: null, metadata: { [STRUCTURED_INPUT]: value, "@a2a/wrapped": true } });
    expect([questionOf({ status }), questionIdOf(status)]).toEqual([{ text: "" }, "asked"]);
  },
);

test("a question's id is the extension's, else its message's, else its time", () => {
  const state = "TASK_STATE_AUTH_REQUIRED";
  expect(questionIdOf(foreign("q"))).toBe("q");
  expect(questionIdOf(foreign())).toBe("asked");
  expect(questionIdOf({ state, timestamp: "2030-01-01T01:00:00+01:00" })).toBe("2030-01-01T00:00:00.000Z");
  expect(questionIdOf({ state })).toBeUndefined();
  expect(questionIdOf({ ...foreign("q"), state: "TASK_STATE_WORKING" })).toBeUndefined();
});

test.each(["q", undefined])(
  "an answer names its question, and tags its lone data part with the id %s",
  (id) => {
    const message = said({ text: "Me." }, { data: { value: "Ada" } });
    const answer = answering(message, foreign(id));
    expect(answer.metadata).toEqual({ mine: 1, "@a2a/inReplyTo": id ?? "asked" });
    expect(answer.parts[1]).toEqual({ data: { value: "Ada" }, metadata: tag("structured_input", id) });
    expect([answeredQuestionOf(answer), answeredQuestionOf(message)]).toEqual([id ?? "asked", undefined]);
    expect(answering(answer, foreign("later"))).toEqual(answer);
  },
);

test.each([
  ["no schema was given", waiting({ text: "Who?" }), [{ data: 1 }]],
  ["there are several", foreign("q"), [{ data: 1 }, { data: 2 }]],
  ["it has a tag", foreign("q"), [{ data: 1, metadata: tag("structured_input", "earlier") }]],
])("data is left alone if %s", (_name, status, parts) => {
  expect(answering(said(...parts), status).parts).toEqual(parts);
});

test("schemas and validation errors are not data", () => {
  const types = ["input_schema", "validation_error", "structured_input", undefined];
  expect(types.map((type) => isSchemaPart({ data: {}, metadata: tag(type) }))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
