import { connect } from "@a2a/client";
import { cardVerifier } from "@a2a/client/signing";
import { apiKey, createHandler } from "@a2a/core";
import { cardSigner } from "@a2a/core/signing";
import { AgentCard, generateAgentCardSignature, verifyAgentCardSignature } from "@a2a-js/sdk";
import { exportJWK, exportPKCS8, generateKeyPair } from "jose";
import { describe, expect, it, vi } from "vitest";

async function keyPair(kid, alg = "ES256") {
  const { privateKey, publicKey } = await generateKeyPair(alg, { extractable: true });
  return { signing: { key: privateKey, kid, alg }, jwk: { ...(await exportJWK(publicKey)), kid }, publicKey };
}
const [current, next, stranger] = await Promise.all([keyPair("a"), keyPair("b", "RS256"), keyPair("a")]);
const verify = cardVerifier({ keys: [current.jwk] });
vi.spyOn(console, "debug").mockImplementation(() => {});

const agent = {
  name: "Signed",
  description: "Has a signed card, with ü and €.",
  capabilities: { extensions: [{ uri: "urn:x", required: false, params: { level: 1.5, note: "" } }] },
  skills: [{ id: "s", name: "S", description: "", tags: [], examples: [] }],
  extendedCard: (card) => ({ ...card, name: "Extended" }),
  onMessage: () => "hi",
};
const publicUrl = "https://agent.test";
const serve = (keys = [current.signing]) =>
  createHandler(agent, { publicUrl, auth: [apiKey({ keys: { ann: "k" } })], signCard: cardSigner({ keys }) });
const cardOf = async (handler, version, path = "/.well-known/agent-card.json") =>
  (await handler.fetch(publicUrl + path, { headers: version ? { "a2a-version": version } : {} })).json();

describe.each([["1.0"], ["0.3"], [undefined]])("the card for version %s", (version) => {
  it("verifies as it is served, by the named key only", async () => {
    const card = await cardOf(serve(), version);
    await verify(card);
    await expect(cardVerifier({ keys: [stranger.jwk] })(card)).rejects.toThrow("no signature");
  });

  it.each([
    ["its name", (card) => Object.assign(card, { name: "Other" })],
    ["the URL that 0.3 reads", (card) => Object.assign(card, { url: "https://other.test" })],
    ["an explicit false", (card) => delete card.capabilities.pushNotifications],
    ["an empty value", (card) => delete card.capabilities.extensions[0].params.note],
    ["a requirement", (card) => (card.securityRequirements ?? card.security).pop()],
  ])("is refused once %s is changed", async (_what, change) => {
    const card = await cardOf(serve(), version);
    change(card);
    await expect(verify(card)).rejects.toMatchObject({ kind: "InvalidAgentResponse" });
  });
});

it.each([
  ["JSONRPC", "1.0"],
  ["HTTP+JSON", "1.0"],
  ["JSONRPC", "0.3"],
  ["HTTP+JSON", "0.3"],
])("a client on %s %s verifies the public and the extended card", async (binding, version) => {
  const verifyCard = vi.fn(verify);
  const options = { fetch: serve().fetch, auth: { apiKey: "k" }, binding, version, verifyCard };
  expect((await (await connect(publicUrl, options)).getExtendedCard()).name).toBe("Extended");
  expect(verifyCard).toHaveBeenCalledTimes(2);
});

it("refuses a card that has gained only empty values", async () => {
  const plain = { name: "Plain", description: "Has no empty value.", onMessage: () => "hi" };
  const handler = createHandler(plain, { publicUrl, signCard: cardSigner({ keys: [current.signing] }) });
  const card = await cardOf(handler, "1.0");
  await verify(card);
  const securitySchemes = { certificate: { mtlsSecurityScheme: {} } };
  await expect(verify({ ...card, securitySchemes })).rejects.toThrow("no signature");
});

it("refuses an unsigned card, malformed signatures, and too many", async () => {
  const { fetch } = createHandler(agent);
  await expect(connect(publicUrl, { fetch, verifyCard: verify })).rejects.toThrow("not signed");
  const card = await cardOf(serve(), "1.0");
  const none = { protected: btoa('{"alg":"none"}').replace(/=/g, ""), signature: "" };
  await expect(verify({ ...card, signatures: [null, 1, {}, none] })).rejects.toThrow("no signature");
  await expect(verify({ ...card, signatures: Array(33).fill(none) })).rejects.toThrow("over 32");
});

it("lets keys rotate, whether given as a JWK or as PEM", async () => {
  const card = await cardOf(
    serve([
      { ...current.signing, key: await exportJWK(current.signing.key) },
      { ...next.signing, key: await exportPKCS8(next.signing.key) },
    ]),
  );
  await expect(verify(card)).resolves.toBeUndefined();
  await expect(cardVerifier({ keys: [next.jwk] })(card)).resolves.toBeUndefined();
});

it("fetches the key set that the user names, and never the card's jku", async () => {
  const fetch = vi.fn(async () => Response.json({ keys: [current.jwk] }));
  const remote = cardVerifier({ keys: "https://keys.test/jwks", fetch });
  await remote(await cardOf(serve()));
  const forged = await cardOf(serve([{ ...stranger.signing, jku: "https://other.test/jwks" }]));
  await expect(remote(forged)).rejects.toThrow("no signature");
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(["https://keys.test/jwks"]);
});

it("keeps its ETag, and signs no address that a caller names", async () => {
  const handler = serve();
  const [own, other] = [
    await handler.fetch(`${publicUrl}/.well-known/agent-card.json`),
    await handler.fetch("https://other.test/.well-known/agent-card.json"),
  ];
  expect(other.headers.get("etag")).toBe(own.headers.get("etag"));
  expect(await other.text()).not.toContain("other.test");
  expect(() => createHandler(agent, { signCard: cardSigner({ keys: [current.signing] }) })).toThrow(
    "publicUrl",
  );
  expect(() => cardSigner({ keys: [{ key: "x", kid: "a", alg: "HS256" }] })).toThrow("asymmetric");
});

describe("@a2a-js/sdk", () => {
  const theirVerify = verifyAgentCardSignature(async () => current.publicKey);
  const theirSign = generateAgentCardSignature(current.signing.key, { alg: "ES256", kid: "a", typ: "JOSE" });

  it.each([["1.0"], [undefined]])("verifies our card for version %s", async (version) => {
    const card = await cardOf(serve(), version);
    await theirVerify(card);
    await expect(theirVerify({ ...card, name: "Other" })).rejects.toThrow();
  });

  it("signs cards that we verify", async () => {
    const { signatures: _ours, ...plain } = await cardOf(serve(), "1.0");
    const card = await theirSign(plain);
    await verify(card);
    await expect(verify({ ...card, url: "https://other.test" })).rejects.toThrow("no signature");
  });

  it("agrees in both directions on its own parsed form of a card", async () => {
    const open = createHandler(agent, { publicUrl, signCard: cardSigner({ keys: [current.signing] }) });
    const parsed = AgentCard.fromJSON(await cardOf(open));
    await expect(theirVerify(parsed)).resolves.toBeUndefined();
    await expect(
      verify(AgentCard.toJSON(await theirSign({ ...parsed, signatures: [] }))),
    ).resolves.toBeUndefined();
  });

  it("leaves the security schemes of a parsed card out of its signature, so we refuse that", async () => {
    const parsed = AgentCard.fromJSON(await cardOf(serve(), "1.0"));
    const card = AgentCard.toJSON(await theirSign({ ...parsed, signatures: [] }));
    await expect(verify(card)).rejects.toThrow("no signature");
    await verify({ ...card, securitySchemes: undefined });
  });
});
