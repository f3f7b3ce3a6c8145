import { isObject } from "../validation/reader.ts";
import { resolveVersion } from "../wire/version.ts";
import { type Fields, field, ifList, ifObject, mapValues } from "./fields.ts";

const schemeFields: Record<string, string> = {
  apikey: "apiKeySecurityScheme",
  http: "httpAuthSecurityScheme",
  oauth2: "oauth2SecurityScheme",
  openidconnect: "openIdConnectSecurityScheme",
  mutualtls: "mtlsSecurityScheme",
};

function decodeScheme(scheme: Fields): Fields {
  const { type, in: location, ...rest } = scheme;
  const name = typeof type === "string" ? type.toLowerCase() : "";
  const key = Object.hasOwn(schemeFields, name) && schemeFields[name];
  if (!key) return scheme;
  return { [key]: scheme[key] ?? (location ? { ...rest, location } : rest) };
}

/** The proto spelling is already that of 1.0. In the JSON one, `schemes` could only name a list. */
function decodeRequirement(requirement: Fields): Fields {
  if (isObject(requirement.schemes)) return requirement;
  return { schemes: mapValues(requirement, (list) => ({ list })) };
}

function decodeSecurity({ security, ...fields }: Fields): Fields {
  const securityRequirements =
    field(fields, "securityRequirements") ?? ifList(security, (item) => ifObject(item, decodeRequirement));
  return { ...fields, securityRequirements };
}

function decodeInterfaces(card: Fields): Fields[] {
  const declared = field(card, "protocolVersion");
  // The shape is better evidence than the number: some 0.3 cards claim 1.0.
  const protocolVersion =
    typeof declared === "string" && resolveVersion(declared) === "0.3" ? declared : "0.3";
  const additional = field(card, "additionalInterfaces");
  const main: Fields = { url: card.url, transport: field(card, "preferredTransport") };
  const interfaces = new Map<string, Fields>();
  for (const { url, transport } of [
    main,
    ...(Array.isArray(additional) ? additional.filter(isObject) : []),
  ]) {
    const entry = { url, protocolBinding: transport || "JSONRPC", protocolVersion };
    if (url) interfaces.set(JSON.stringify(entry), entry);
  }
  return [...interfaces.values()];
}

/**
 * Gives a 0.3 card the 1.0 shape, still to be validated. What it cannot translate it passes
 * through, and where the card has a field in both shapes, the 1.0 one is kept.
 */
export function decodeCard(document: Record<string, unknown>): Record<string, unknown> {
  const listed = field(document, "supportedInterfaces");
  return {
    ...decodeSecurity(document),
    supportedInterfaces: Array.isArray(listed) && listed.length > 0 ? listed : decodeInterfaces(document),
    capabilities: ifObject(document.capabilities ?? {}, (capabilities) => ({
      ...capabilities,
      extendedAgentCard:
        field(capabilities, "extendedAgentCard") ?? field(document, "supportsAuthenticatedExtendedCard"),
    })),
    securitySchemes: ifObject(field(document, "securitySchemes"), (schemes) =>
      mapValues(schemes, (scheme) => ifObject(scheme, decodeScheme)),
    ),
    skills: ifList(document.skills, (skill) => ifObject(skill, decodeSecurity)),
  };
}
