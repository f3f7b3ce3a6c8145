import { inspect } from "node:util";
import { expect, it } from "vitest";
import { redacted } from "./redact.ts";

it("takes a secret out of messages, stacks, codes and causes, plain or as a URL has it", () => {
  const cause = Object.assign(new Error("GET /check?key=s3%2Fcret"), { code: "BAD_s3/cret" });
  const error = Object.assign(new RangeError("No user has s3/cret", { cause }), { request: "s3/cret" });
  const safe = redacted(error, ["s3/cret", undefined, ""]);
  expect(inspect(safe, { depth: 9 })).not.toMatch(/s3(\/|%2F)cret/);
  expect(safe).toMatchObject({
    name: "RangeError",
    message: "No user has [redacted]",
    cause: { message: "GET /check?key=[redacted]", code: "BAD_[redacted]" },
  });
});

it("keeps nothing of a thrown object that is no error", () => {
  expect(redacted({ key: "secret" }, ["secret"]).message).toBe("Unknown error");
  expect(redacted("bad secret", ["secret"]).message).toBe("bad [redacted]");
});
