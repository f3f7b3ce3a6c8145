import type { AgentCard, SecurityRequirement, SecurityScheme } from "../types.ts";
import { resolveVersion } from "../wire/version.ts";
import { type Fields, mapValues } from "./fields.ts";

function encodeScheme(scheme: SecurityScheme): Fields {
  if (scheme.apiKeySecurityScheme) {
    const { location, ...rest } = scheme.apiKeySecurityScheme;
    return { type: "apiKey", in: location, ...rest };
  }
  if (scheme.oauth2SecurityScheme) {
    // 0.3 knows neither the device flow nor `pkceRequired`.
    const { deviceCode: _device, authorizationCode: code, ...flows } = scheme.oauth2SecurityScheme.flows;
    const authorizationCode = code && { ...code, pkceRequired: undefined };
    return { type: "oauth2", ...scheme.oauth2SecurityScheme, flows: { authorizationCode, ...flows } };
  }
  if (scheme.httpAuthSecurityScheme) return { type: "http", ...scheme.httpAuthSecurityScheme };
  if (scheme.openIdConnectSecurityScheme) {
    return { type: "openIdConnect", ...scheme.openIdConnectSecurityScheme };
  }
  return { type: "mutualTLS", ...scheme.mtlsSecurityScheme };
}

function encodeRequirements(requirements: SecurityRequirement[] | undefined): Fields[] | undefined {
  return requirements?.map(({ schemes }) => mapValues(schemes, ({ list }) => list ?? []));
}

/** Signatures are left out, because they cover the 1.0 shape. */
export function encodeCard(card: AgentCard): Fields {
  const { supportedInterfaces, securityRequirements, signatures: _signatures, ...shared } = card;
  const { extendedAgentCard, ...capabilities } = card.capabilities;
  const interfaces = supportedInterfaces
    .filter(({ protocolVersion }) => resolveVersion(protocolVersion) === "0.3")
    .map(({ url, protocolBinding }) => ({ url, transport: protocolBinding }));
  return {
    protocolVersion: "0.3.0",
    ...shared,
    url: interfaces[0]?.url,
    preferredTransport: interfaces[0]?.transport,
    additionalInterfaces: interfaces,
    capabilities,
    securitySchemes: card.securitySchemes && mapValues(card.securitySchemes, encodeScheme),
    security: encodeRequirements(securityRequirements),
    skills: card.skills.map(({ securityRequirements: required, ...skill }) => ({
      ...skill,
      security: encodeRequirements(required),
    })),
    supportsAuthenticatedExtendedCard: extendedAgentCard,
  };
}

/**
 * Python reads `/v1/card` in the JSON spelling and JavaScript in the proto one. Both fail on the
 * other's security schemes and ignore unknown fields, so each scheme is written both ways.
 */
export function encodeRestCard(card: AgentCard): Fields {
  const inBothSpellings = (scheme: SecurityScheme): Fields => ({ ...encodeScheme(scheme), ...scheme });
  const securitySchemes = card.securitySchemes && mapValues(card.securitySchemes, inBothSpellings);
  return { ...encodeCard(card), securitySchemes };
}
