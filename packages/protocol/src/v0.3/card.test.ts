import * as fc from "fast-check";
import { expect, test } from "vitest";
import { damaged, overTheWire, seeded } from "../test-support/arbitraries.ts";
import { readAgentCard, validateResponse } from "../wire/index.ts";
import { decodeCard, serverV03 } from "./index.ts";

const url = "https://agent.example/a2a";
const at = (protocolBinding, protocolVersion) => ({ url, protocolBinding, protocolVersion });
const shared = { name: "A", description: "B", version: "1", defaultInputModes: [], defaultOutputModes: [] };
const skill = { id: "s", name: "S", description: "", tags: [] };
const flows = { clientCredentials: { tokenUrl: url, scopes: { read: "Read" } } };

const card = {
  ...shared,
  supportedInterfaces: [at("JSONRPC", "0.3.0"), at("HTTP+JSON", "0.3.0")],
  capabilities: { streaming: true, extendedAgentCard: true },
  securitySchemes: {
    key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
    basic: { httpAuthSecurityScheme: { scheme: "Basic" } },
    oauth: { oauth2SecurityScheme: { flows } },
    oidc: { openIdConnectSecurityScheme: { openIdConnectUrl: url } },
    mtls: { mtlsSecurityScheme: {} },
  },
  securityRequirements: [{ schemes: { key: { list: [] } } }],
  skills: [{ ...skill, securityRequirements: [{ schemes: { oauth: { list: ["read"] } } }] }],
};

const oldCard = {
  ...shared,
  protocolVersion: "0.3.0",
  url,
  preferredTransport: "JSONRPC",
  additionalInterfaces: [
    { url, transport: "JSONRPC" },
    { url, transport: "HTTP+JSON" },
  ],
  capabilities: { streaming: true },
  supportsAuthenticatedExtendedCard: true,
  securitySchemes: {
    key: { type: "apiKey", in: "header", name: "X-Key" },
    basic: { type: "http", scheme: "Basic" },
    oauth: { type: "oauth2", flows },
    oidc: { type: "openIdConnect", openIdConnectUrl: url },
    mtls: { type: "mutualTLS" },
  },
  security: [{ key: [] }],
  skills: [{ ...skill, security: [{ oauth: ["read"] }] }],
};

const read = (document) => validateResponse(readAgentCard, decodeCard(document));

test("a card is written with nothing of 1.0 in it", () => {
  const supportedInterfaces = [at("GRPC", "1.0"), ...card.supportedInterfaces];
  const signatures = [{ protected: "p", signature: "s" }];
  expect(overTheWire(serverV03.encodeCard({ ...card, supportedInterfaces, signatures }))).toEqual(oldCard);
});

test.each([
  ["the 0.3 shape", oldCard],
  [
    "the proto spelling",
    { ...oldCard, securitySchemes: card.securitySchemes, security: card.securityRequirements },
  ],
  ["both shapes", { ...oldCard, ...card, url: "https://other.example" }],
  ["the 1.0 shape", card],
])("a card in %s is read", (_shape, document) => {
  expect(read(document)).toEqual(card);
});

test.each([
  ["0.2.6", "0.2.6"],
  ["1.0", "0.3"],
  [null, "0.3"],
])("a 0.3 shape that declares %s is called as %s", (protocolVersion, expected) => {
  const document = { name: "A", url, protocolVersion, security: null, securitySchemes: null };
  expect(read(document).supportedInterfaces).toEqual([at("JSONRPC", expected)]);
});

test("junk is passed through for the caller to repair", () => {
  const junk = {
    skills: ["chat"],
    capabilities: ["streaming"],
    securitySchemes: { a: { type: "constructor" } },
  };
  expect(decodeCard(junk)).toMatchObject(junk);
  const property = fc.property(damaged(fc.constant(oldCard)), (document) =>
    Array.isArray(decodeCard(document).supportedInterfaces),
  );
  return fc.assert(property, { ...seeded, numRuns: 500 });
});
