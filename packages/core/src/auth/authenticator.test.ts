import { A2AError } from "@a2a/protocol";
import { describe, expect, it } from "vitest";
import { Authenticator } from "./authenticator.ts";
import { apiKey, bearer, jwt, oauth2 } from "./index.ts";

const request = (headers = {}, query = "") => ({ headers: new Headers(headers), query, locals: {} });

/** Gives the id of the user that the schemes find, or the kind of their refusal. */
function check(schemes, ...parts) {
  return new Authenticator(schemes, false, () => {}).authenticate(request(...parts)).then(
    (user) => user.id,
    (error) => error.kind,
  );
}

describe("a table of secrets", () => {
  const scheme = apiKey({ keys: { ann: ["old-key", "new-key"], bob: "abab" } });

  it.each([
    ["old-key", "ann"],
    ["new-key", "ann"],
    ["abab", "bob"],
  ])("knows %s as %s", async (key, id) => {
    expect(await check([scheme], { "x-api-key": key })).toBe(id);
  });

  it.each(["", "ab", "ababab", "ABAB", "old-ke", "ann", "__proto__", "constructor"])(
    "refuses %j",
    async (key) => {
      expect(await check([scheme], { "x-api-key": key })).toBe("Unauthenticated");
    },
  );
});

it("takes a key only from where it was declared", async () => {
  const keys = { ann: "a b&c" };
  const [inHeader, inQuery] = [[{ "my-key": "a b&c" }], [{}, "key=a+b%26c"]];
  expect(await check([apiKey({ header: "My-Key", keys })], ...inHeader)).toBe("ann");
  expect(await check([apiKey({ header: "My-Key", keys })], ...inQuery)).toBe("Unauthenticated");
  expect(await check([apiKey({ query: "key", keys })], ...inQuery)).toBe("ann");
  expect(await check([apiKey({ query: "key", keys })], { "x-api-key": "a b&c" })).toBe("Unauthenticated");
});

it.each([
  ["Bearer token", "ann"],
  ["bearer   token", "ann"],
  ["Basic token", "Unauthenticated"],
  ["token", "Unauthenticated"],
  ["Bearer", "Unauthenticated"],
])("reads the authorization %j as %s", async (authorization, outcome) => {
  expect(await check([bearer({ tokens: { ann: "token" } })], { authorization })).toBe(outcome);
});

describe("of several schemes", () => {
  const named = (name, authenticate) => ({ name, authenticate });
  const refusing = (kind) => named(kind, () => Promise.reject(new A2AError(kind)));
  const broken = named("broken", () => Promise.reject(new Error("down")));

  it("any one that finds a user is enough", async () => {
    const finding = named("finding", () => ({ id: "ann" }));
    expect(await check([refusing("Unauthenticated"), broken, finding])).toBe("ann");
  });

  it("the refusal that says most is given", async () => {
    const refusals = [refusing("PermissionDenied"), refusing("Unauthenticated")];
    expect(await check(refusals)).toBe("PermissionDenied");
    expect(await check([...refusals, broken])).toBe("Unavailable");
  });
});

it.each([[{ id: "" }], [{ id: 7 }], [{}], [true]])("lets nobody in as the user %j", async (user) => {
  expect(await check([() => user])).toBe("InternalError");
});

it("sets the realm itself, and reads scopes only from a list", async () => {
  const authenticate = () => ({ id: "ann", realm: "another", scopes: "use admin" });
  const user = await new Authenticator([authenticate], false, () => {}).authenticate(request());
  expect(user.realm).toBe("custom");
  expect(await check([{ name: "own", scopes: ["use"], authenticate }])).toBe("PermissionDenied");
});

const keys = { ann: "key" };
const checks = { issuer: "https://login.test", audience: "agent" };

it.each([
  ["at least one scheme", () => []],
  ["Two auth schemes", () => [apiKey({ keys }), apiKey({ keys })]],
  ["must be a function", () => [{ name: "own" }]],
  ["one word", () => [bearer({ verify: () => false, scopes: ['a" b'] })]],
  ["not a header name", () => [apiKey({ header: "My Key", keys })]],
  ["either keys or verify", () => [apiKey({})]],
  ["either tokens or verify", () => [bearer({ tokens: keys, verify: () => false })]],
  ["environment variable", () => [apiKey({ keys: { ann: undefined } })]],
  ["must be an object", () => [apiKey({ keys: ["key"] })]],
  ["the same secret", () => [apiKey({ keys: { ann: "key", bob: "key" } })]],
  ["have no scopes", () => [apiKey({ keys, scopes: ["use"] })]],
  ["needs its issuer", () => [jwt({ audience: "agent" })]],
  ["needs the audience", () => [jwt({ ...checks, audience: [] })]],
  ["at least 32 bytes", () => [jwt({ ...checks, secret: "short" })]],
  ["jwks must be an https URL", () => [jwt({ ...checks, jwks: "http://login.test/keys" })]],
  ["discovered must be an https URL", () => [jwt({ ...checks, issuer: "http://login.test" })]],
  ["at least one of its flows", () => [oauth2({ ...checks, flows: {} })]],
])("a mistake is refused at the start: %s", (message, schemes) => {
  expect(() => new Authenticator(schemes(), false, () => {})).toThrow(message);
});

it.each([
  [[apiKey({ keys: { ann: "key" } })], ". Send an API key in the header X-API-Key."],
  [
    [apiKey({ query: "key", keys: { ann: "key" } }), bearer({ tokens: { ann: "token" } })],
    ". Send an API key in the query parameter key, or a bearer token.",
  ],
  [[() => undefined], "."],
])("tells a caller with no credentials what to send (%#)", async (schemes, advice) => {
  await expect(new Authenticator(schemes, false, () => {}).authenticate(request())).rejects.toMatchObject({
    message: `This agent needs credentials, and found none${advice}`,
  });
});
