import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { apiKey, bearer } from "@a2a/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { connectTo, frame, rawCall, served } from "./test-support/served.ts";

const [INVALID_ARGUMENT, NOT_FOUND, RESOURCE_EXHAUSTED, FAILED_PRECONDITION] = [3, 5, 8, 9];
const [INTERNAL, UNAUTHENTICATED] = [13, 16];

/** A GetTaskRequest, whose field 2 is the id. */
const getMissing = frame(Buffer.from("\x12\x04none"));
const nested = (depth) => (depth === 0 ? "end" : { in: nested(depth - 1) });

function send(server, method, body, headers) {
  const { stream, outcome } = rawCall(server, method, headers);
  stream.end(body);
  return outcome();
}

test.each([
  [undefined, NOT_FOUND],
  ["1.0", NOT_FOUND],
  ["0.3", FAILED_PRECONDITION],
  ["2.0", FAILED_PRECONDITION],
])("version %s in the metadata gives status %i", async (version, status) => {
  const { server } = await served();
  expect(await send(server, "GetTask", getMissing, { "a2a-version": version })).toMatchObject({ status });
});

test.each([
  ["no message", Buffer.alloc(0), "exactly one message"],
  ["two messages", Buffer.concat([getMissing, getMissing]), "exactly one message"],
  ["a cut message", getMissing.subarray(0, 8), "could not be read"],
  ["text that is not UTF-8", frame(Buffer.from([0x12, 1, 0xff])), "could not be read"],
  ["a missing field", frame(Buffer.alloc(0)), "id is required"],
])("%s is the caller's fault", async (_, body, cause) => {
  const { server, errors } = await served();
  const refusal = { status: INVALID_ARGUMENT, message: expect.stringContaining(cause) };
  expect(await send(server, "GetTask", body)).toMatchObject(refusal);
  expect(errors).toEqual([]);
});

test("arbitrary bytes never give an internal error", async () => {
  const { server, errors } = await served();
  const method = fc.constantFrom("SendMessage", "SendStreamingMessage", "ListTasks", "CancelTask");
  const byte = fc.oneof(fc.nat(8), fc.constantFrom(0x0a, 0x12, 0x18, 0x1a, 0x22, 0x2a, 0x3a), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(method, fc.array(byte), async (name, bytes) => {
      expect((await send(server, name, frame(Buffer.from(bytes)))).status).not.toBe(INTERNAL);
    }),
    { seed: 7, numRuns: 100 },
  );
  expect(errors).toEqual([]);
});

test("a caller is refused before its message has arrived", async () => {
  const { server } = await served({ auth: [bearer({ tokens: { ann: "token" } })] });
  expect(await rawCall(server, "SendMessage").outcome()).toMatchObject({
    status: UNAUTHENTICATED,
    "www-authenticate": 'Bearer realm="a2a"',
  });
});

test("a message past the limit is refused by its declared size, or as it is inflated", async () => {
  const { server } = await served({ limits: { bodyBytes: 2000 } });
  const tooLarge = { status: RESOURCE_EXHAUSTED, message: expect.stringContaining("2000 bytes") };
  const { stream, outcome } = rawCall(server, "SendMessage");
  stream.write(frame(Buffer.alloc(0), { length: 2 ** 30 }));
  expect(await outcome()).toMatchObject(tooLarge);
  const packed = frame(gzipSync(Buffer.alloc(100_000)), { compressed: 1 });
  expect(await send(server, "SendMessage", packed, { "grpc-encoding": "gzip" })).toMatchObject(tooLarge);
});

test("JSON may nest as deeply as over HTTP, and no deeper", async () => {
  const { agent } = await served();
  const withDepth = (depth) => agent.send({ data: nested(depth - 4) });
  expect((await withDepth(128)).message.parts).toEqual([{ data: nested(124) }]);
  for (const depth of [129, 400]) await expect(withDepth(depth)).rejects.toThrow("limit of 128 levels");
});

test("limits can be lifted, and large messages pass side by side", async () => {
  const { server } = await served({ limits: { bodyBytes: Infinity, jsonDepth: Infinity } });
  const agent = await connectTo(server.address, { limits: { responseBytes: Infinity } });
  const text = "x".repeat(17 * 2 ** 20);
  const replies = await Promise.all([agent.send(text), agent.send("small"), agent.send(text)]);
  expect(replies.map((reply) => reply.text.length)).toEqual([text.length, 5, text.length]);
});

test("an agent's exception goes to onError and not to the caller", async () => {
  const fault = new Error("The password is hunter2");
  const { agent, errors } = await served({}, { onMessage: () => Promise.reject(fault) });
  await expect(agent.send("hi")).rejects.toMatchObject({ kind: "InternalError", message: "Internal error" });
  expect(errors).toEqual([fault]);
});

test("an authority that makes no URL ends only its own call", async () => {
  const { server, agent } = await served();
  await once(rawCall(server, "GetTask", { ":authority": "[" }).stream, "error");
  expect((await agent.send("hi")).text).toBe("hi");
});

test.each(["application/json", "application/grpc-web"])("%s is not served", async (type) => {
  const { server } = await served({ auth: [apiKey({ keys: { ann: "key" } })] });
  const { stream } = rawCall(server, "GetTask", { "content-type": type });
  expect((await once(stream.end(), "response"))[0][":status"]).toBe(415);
});
