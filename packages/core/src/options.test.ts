import { expect, it } from "vitest";
import { apiKey, bearer, createHandler, jwt, oauth2 } from "./index.ts";

const agent = { name: "Guarded", description: "Says little.", onMessage: () => "hi" };
const serving = (options) => () => createHandler(agent, options);
const verify = () => undefined;
const token = { issuer: "https://login.test", audience: "agent" };
const flows = { clientCredentials: { tokenUrl: "https://login.test/token" } };

it.each([
  ['createHandler has no option "authorise"', serving({ authorise: () => false })],
  ["allowAnonymous of createHandler must be true or false", serving({ allowAnonymous: "false" })],
  ["middleware of createHandler must be a list", serving({ middleware: () => {} })],
  ["middleware of createHandler must be a list of functions", serving({ middleware: [false, verify] })],
  ["authorize of createHandler must be a function", serving({ authorize: false })],
  ['"auth" is an option of the handler', () => createHandler({ ...agent, auth: [apiKey({ verify })] })],
  ['"store" is an option of the handler', () => createHandler({ ...agent, store: {} })],
  ['push has no option "acept"', serving({ push: { acept: () => false } })],
  ["push must be true, false or an object", serving({ push: "false" })],
  ["allow of push must be a list", serving({ push: { allow: "hooks.test" } })],
  ['apiKey has no option "scope"', () => apiKey({ verify, scope: ["a"] })],
  ["scopes of bearer must be a list", () => bearer({ verify, scopes: "a" })],
  ['jwt has no option "scope"', () => jwt({ ...token, scope: ["a"] })],
  ['oauth2 has no option "scope"', () => oauth2({ ...token, flows, scope: ["a"] })],
  ['oauth2 has no option "issuer"', () => oauth2({ verify, flows, issuer: token.issuer })],
])("a mistake that would drop a guard is refused: %s", (message, make) => {
  expect(make).toThrow(message);
});

it("takes undefined for any option", () => {
  const auth = [jwt({ ...token, scopes: undefined })];
  expect(serving({ auth, allowAnonymous: undefined, push: { allow: undefined } })).not.toThrow();
});
