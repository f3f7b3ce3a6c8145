import { expect, test } from "vitest";
import { say, sayV03, serve } from "./test-support/agent.ts";

const file = (mediaType) => ({ raw: "AA==", mediaType });
const skill = { id: "s", name: "S", description: "S", tags: [] };

async function codeFor(fields, params) {
  return (await serve({}, fields).rpc("SendMessage", params)).body.error?.code;
}

test.each([
  [undefined, file("video/mp4")],
  [["text"], { text: "hi" }],
  [["text"], { text: "hi", mediaType: "text/markdown" }],
  [["text/plain"], { text: "hi", mediaType: "Text/Plain; charset=utf-8" }],
  [["application/json"], { data: {} }],
  [["image/*"], file("image/png")],
  [["*/*"], file("video/mp4")],
])("the input modes %j admit %j", async (defaultInputModes, part) => {
  expect(await codeFor({ defaultInputModes }, say("", { parts: [part] }))).toBeUndefined();
});

test.each([
  [["text"], file("image/png")],
  [["text/plain"], { data: {} }],
  [["image/*"], { text: "hi" }],
])("the input modes %j refuse %j", async (defaultInputModes, part) => {
  expect(await codeFor({ defaultInputModes }, say("", { parts: [part] }))).toBe(-32005);
});

test("a skill's modes add to the agent's", async () => {
  const fields = { defaultInputModes: ["text/plain"], skills: [{ ...skill, inputModes: ["image/png"] }] };
  expect(await codeFor(fields, say("", { parts: [{ text: "hi" }, file("image/png")] }))).toBeUndefined();
});

test("a refusal names the part, on 0.3 too", async () => {
  const parts = [{ kind: "file", file: { bytes: "AA==", mimeType: "image/png" } }];
  const { body } = await serve({}, { defaultInputModes: ["text/plain"] }).rpc(
    "message/send",
    sayV03("", { parts }),
  );
  expect(body.error).toMatchObject({ code: -32005, message: expect.stringContaining("message.parts[0]") });
});

test.each([
  [undefined, ["video/mp4"], undefined],
  [["text/plain"], [], undefined],
  [["text/markdown"], ["text"], undefined],
  [["text"], ["image/png", "text/plain"], undefined],
  [["image/png"], ["image/*"], undefined],
  [["text/plain"], ["video/mp4"], -32005],
])(
  "the output modes %j, for a caller that accepts %j, give the error %s",
  async (defaultOutputModes, acceptedOutputModes, code) => {
    expect(
      await codeFor({ defaultOutputModes }, { ...say("hi"), configuration: { acceptedOutputModes } }),
    ).toBe(code);
  },
);
