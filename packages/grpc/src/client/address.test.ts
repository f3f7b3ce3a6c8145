import { expect, test } from "vitest";
import { originOf } from "./address.ts";

test.each([
  ["agent.test:50051", undefined, "https://agent.test:50051"],
  ["agent.test:50051", false, "http://agent.test:50051"],
  ["agent.test:80", undefined, "https://agent.test:80"],
  ["dns:///agent.test:50051", undefined, "https://agent.test:50051"],
  ["localhost:50051", undefined, "http://localhost:50051"],
  ["[::1]:50051", undefined, "http://[::1]:50051"],
  ["127.0.0.1:50051", true, "https://127.0.0.1:50051"],
  ["127.0.0.1.agent.test:1", undefined, "https://127.0.0.1.agent.test:1"],
  ["http://agent.test:50051", undefined, "http://agent.test:50051"],
  ["grpc://agent.test:50051", undefined, "http://agent.test:50051"],
  ["grpcs://localhost:50051", undefined, "https://localhost:50051"],
  ["https://agent.test/a2a", false, "https://agent.test"],
])("%s with tls %s is %s", (address, tls, origin) => {
  expect(originOf(address, tls)).toBe(origin);
});

test.each(["", "unix:///agent.sock", "agent.test:port", "constructor://agent.test"])(
  "%j is refused",
  (address) => {
    expect(() => originOf(address, undefined)).toThrow("is not host:port");
  },
);

test("a card cannot talk a client out of TLS", () => {
  expect(() => originOf("http://agent.test:50051", true)).toThrow("plaintext, but tls is set");
});
