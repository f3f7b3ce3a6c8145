import { expect, it } from "vitest";
import { checkConfig } from "./config.ts";

const url = "https://hooks.test/a2a";

it.each([
  ["url", { url: "ftp://hooks.test/secret" }],
  ["url", { url: "/secret" }],
  ["url", { url: "https://user:secret@hooks.test/" }],
  ["url", { url: `${url}/secret\r\nX-Forged: 1` }],
  ["url", { url: `${url}/${"secret".repeat(2000)}` }],
  ["token", { url, token: "secret\r\nX-Forged: 1" }],
  ["token", { url, token: "secret " }],
  ["token", { url, token: "secreté" }],
  ["token", { url, token: "secret".repeat(2000) }],
  ["authentication.scheme", { url, authentication: { scheme: "Bearer secret" } }],
  ["authentication.credentials", { url, authentication: { scheme: "Bearer", credentials: "secret\n" } }],
])("a bad %s is refused by name, and its value is not repeated", (field, config) => {
  expect(() => checkConfig(config)).toThrow(`Invalid parameters: ${field} must`);
  expect(() => checkConfig(config)).not.toThrow(/secret/);
});
