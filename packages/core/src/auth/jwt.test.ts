import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Authenticator } from "./authenticator.ts";
import { jwt } from "./jwt.ts";

const issuer = "https://login.test";
const discovery = `${issuer}/.well-known/openid-configuration`;
const now = () => Math.floor(Date.now() / 1000);
const claimsWith = (claims) => ({ iss: issuer, aud: "agent", sub: "ann", exp: now() + 3600, ...claims });

async function keyPair(kid) {
  const { privateKey, publicKey } = await generateKeyPair("ES256");
  const sign = (claims, header) =>
    new SignJWT(claimsWith(claims)).setProtectedHeader({ alg: "ES256", kid, ...header }).sign(privateKey);
  return { jwk: { ...(await exportJWK(publicKey)), kid }, sign };
}
const [key, nextKey, forgersKey] = await Promise.all([keyPair("1"), keyPair("2"), keyPair("1")]);

/** An agent's check, and the documents of its issuer, which a test may change. */
function setUp(options = {}) {
  const documents = {
    [discovery]: { issuer, jwks_uri: `${issuer}/keys` },
    [`${issuer}/keys`]: { keys: [key.jwk] },
  };
  const fetched = [];
  const errors = [];
  async function fetch(url) {
    fetched.push(url);
    return documents[url] ? Response.json(documents[url]) : new Response("", { status: 500 });
  }
  const scheme = jwt({ issuer, audience: "agent", fetch, ...options });
  const authenticator = new Authenticator([scheme], false, (error) => errors.push(error));
  const check = async (token) =>
    authenticator
      .authenticate({
        headers: new Headers({ authorization: `Bearer ${await token}` }),
        query: "",
        locals: {},
      })
      .catch((error) => error.kind);
  return { check, documents, fetched, errors };
}

afterEach(() => vi.useRealTimers());

describe.each([
  ["discovered", {}, [discovery, `${issuer}/keys`]],
  ["at a URL", { jwks: `${issuer}/keys` }, [`${issuer}/keys`]],
  ["given", { jwks: { keys: [key.jwk] } }, []],
])("with keys that are %s", (_, options, urls) => {
  it("takes a good token, and fetches the keys once", async () => {
    const { check, fetched } = setUp(options);
    expect(await check(key.sign({ scope: "a b" }))).toMatchObject({ id: "ann", scopes: ["a", "b"] });
    expect(await check(key.sign({ scp: ["c"], aud: ["x", "agent"] }))).toMatchObject({ scopes: ["c"] });
    expect(fetched).toEqual(urls);
  });

  const publicKeyAsSecret = new TextEncoder().encode(JSON.stringify(key.jwk));
  it.each([
    ["another issuer", () => key.sign({ iss: "https://other.test" })],
    ["another audience", () => key.sign({ aud: "other" })],
    ["no audience", () => key.sign({ aud: undefined })],
    ["a past expiry", () => key.sign({ exp: now() - 60 })],
    ["no expiry", () => key.sign({ exp: undefined })],
    ["a start in the future", () => key.sign({ nbf: now() + 600 })],
    ["no subject", () => key.sign({ sub: undefined })],
    ["an unknown key", () => nextKey.sign()],
    ["a key of its own", () => forgersKey.sign({}, { jwk: forgersKey.jwk, jku: "https://other.test/keys" })],
    ["no signature", () => new UnsecuredJWT(claimsWith()).encode()],
    [
      "the public key as its secret",
      () => new SignJWT(claimsWith()).setProtectedHeader({ alg: "HS256", kid: "1" }).sign(publicKeyAsSecret),
    ],
    ["a broken header", async () => (await key.sign()).replace(/^[^.]*/, "e30")],
    ["no JWT in it", () => "a.b.c"],
  ])("refuses a token with %s, as no fault of the server", async (_, token) => {
    const { check, errors, fetched } = setUp(options);
    expect(await check(token())).toBe("Unauthenticated");
    expect(errors).toEqual([]);
    expect(urls).toEqual(expect.arrayContaining(fetched));
  });
});

it("follows a rotation of keys, without a fetch for each unknown key", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { check, documents, fetched } = setUp({ jwks: `${issuer}/keys` });
  await check(key.sign());
  documents[`${issuer}/keys`] = { keys: [nextKey.jwk] };
  expect(await check(nextKey.sign())).toBe("Unauthenticated");
  expect(fetched).toHaveLength(1);

  vi.advanceTimersByTime(31_000);
  expect(await check(nextKey.sign())).toMatchObject({ id: "ann" });
  expect(await check(key.sign())).toBe("Unauthenticated");
});

it.each([
  ["is down", undefined],
  ["names another issuer", { issuer: "https://other.test", jwks_uri: `${issuer}/keys` }],
  ["has its keys on plain http", { issuer, jwks_uri: "http://login.test/keys" }],
])("is unavailable while discovery %s, and recovers", async (_, metadata) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { check, documents, errors, fetched } = setUp();
  const sound = documents[discovery];
  documents[discovery] = metadata;
  expect(await check(key.sign())).toBe("Unavailable");
  expect(errors).toMatchObject([{ message: `The keys of ${issuer} could not be read.` }]);
  expect(fetched).toEqual([discovery]);

  documents[discovery] = sound;
  vi.advanceTimersByTime(5000);
  expect(await check(key.sign())).toMatchObject({ id: "ann" });
});

it.each([discovery, `${issuer}/keys`])("asks for %s once in five seconds while it is down", async (url) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { check, documents, fetched } = setUp();
  const token = await key.sign();
  const sound = documents[url];
  documents[url] = undefined;
  for (let call = 0; call < 20; call++) expect(await check(token)).toBe("Unavailable");
  vi.advanceTimersByTime(5000);
  await Promise.all(Array.from({ length: 20 }, () => check(token)));
  expect(fetched.filter((one) => one === url)).toHaveLength(2);

  documents[url] = sound;
  vi.advanceTimersByTime(5000);
  expect(await check(token)).toMatchObject({ id: "ann" });
});

it("goes on taking the keys that it has while it cannot fetch new ones", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { check, documents } = setUp();
  await check(key.sign());
  documents[`${issuer}/keys`] = undefined;
  vi.advanceTimersByTime(31_000);
  expect(await check(nextKey.sign())).toBe("Unavailable");
  expect(await check(key.sign())).toMatchObject({ id: "ann" });
});

it("with a secret, refuses a token that is signed in any other way", async () => {
  const { check, errors } = setUp({ secret: "a secret of more than thirty-two bytes" });
  expect(await check(key.sign())).toBe("Unauthenticated");
  expect(errors).toEqual([]);
});

it("lets the application make or refuse the user", async () => {
  const { check } = setUp({ user: ({ tid, oid }) => tid === "ours" && { id: oid } });
  expect(await check(key.sign({ tid: "ours", oid: "7" }))).toMatchObject({ id: "7", claims: { sub: "ann" } });
  expect(await check(key.sign({ tid: "theirs", oid: "7" }))).toBe("Unauthenticated");
});

it.each([
  [undefined, { id: "ann" }, "Unauthenticated"],
  [0, "Unauthenticated", "Unauthenticated"],
  [600_000, { id: "ann" }, { id: "ann" }],
])("lets clocks differ by a clockToleranceMs of %s", async (clockToleranceMs, ...expected) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { check } = setUp({ clockToleranceMs });
  const outcomes = [await check(key.sign({ exp: now() - 29 })), await check(key.sign({ exp: now() - 31 }))];
  expect(outcomes).toMatchObject(expected);
});
