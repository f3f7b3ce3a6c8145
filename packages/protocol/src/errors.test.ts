import { expect, test, vi } from "vitest";
import { A2AError } from "./errors.ts";
import { errorDetails, invalidParams } from "./wire/index.ts";

const info = (reason) => ({
  "@type": "type.googleapis.com/google.rpc.ErrorInfo",
  reason,
  domain: "a2a-protocol.org",
});

test("a kind gives its code and a default message", () => {
  const cause = new Error("disk");
  expect(new A2AError("TaskNotFound", undefined, { cause })).toMatchObject({
    name: "A2AError",
    code: -32001,
    message: "Task not found",
    cause,
  });
});

test.each([
  [-32002, "TaskNotCancelable"],
  [-32600, "InvalidRequest"],
  [-32000, "ServerError"],
  [4711, "ServerError"],
])("the code %d is kept, as a %s", (code, kind) => {
  expect(new A2AError(code)).toMatchObject({ code, kind });
});

test.each(["Oops", "constructor"])("the unknown kind %s is a mistake of the programmer", (kind) => {
  expect(() => new A2AError(kind)).toThrow(new TypeError(`Unknown kind of A2AError: ${kind}`));
});

test("instanceof holds across two copies of the package", async () => {
  vi.resetModules();
  const { A2AError: Copy } = await import("./errors.ts");
  expect(Copy).not.toBe(A2AError);
  expect(new Copy("Timeout") instanceof A2AError).toBe(true);
  expect(new A2AError("Timeout") instanceof Copy).toBe(true);
});

test("look-alikes are not instances, and a subclass matches only its own", () => {
  class QuotaError extends A2AError {}
  for (const value of [null, "x", new Error(), { ...new A2AError("Timeout") }])
    expect(value instanceof A2AError).toBe(false);
  expect(new QuotaError("RateLimited") instanceof A2AError).toBe(true);
  expect(new QuotaError("RateLimited") instanceof QuotaError).toBe(true);
  expect(new A2AError("RateLimited") instanceof QuotaError).toBe(false);
});

test("details hold one ErrorInfo, and then the error's data", () => {
  const invalid = invalidParams("id", "is required");
  expect(errorDetails(invalid)).toEqual([info("INVALID_PARAMS"), ...invalid.data]);
  expect(errorDetails(new A2AError("TaskNotFound", "", { data: { id: "t" } }))).toEqual([
    info("TASK_NOT_FOUND"),
    { "@type": "type.googleapis.com/google.protobuf.Value", value: { id: "t" } },
  ]);
  expect(errorDetails(new A2AError("TaskNotFound", "", { data: [info("GONE")] }))).toEqual([info("GONE")]);
});
