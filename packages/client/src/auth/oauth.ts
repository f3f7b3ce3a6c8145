import { A2AError } from "@a2a/protocol";
import * as oauth from "oauth4webapi";
import { readText } from "../http/body.ts";
import { chunksOf } from "../http/fetch.ts";
import { networkError, withoutQuery } from "../http/send.ts";
import type { TokenRequest, TokenSource } from "./credentials.ts";

/** An OAuth 2.0 client, and what it asks for. */
export interface ClientCredentialsOptions {
  clientId: string;
  clientSecret: string;
  /** Left out, it is read from the card, and must then be on the agent's origin or in `allowedOrigins`. */
  tokenUrl?: string | URL;
  /** Default: those that the card requires. */
  scopes?: string[];
  /** More parameters for the token request, such as `audience` or `resource`. */
  parameters?: Record<string, string>;
  /** How the secret is sent: in the `Authorization` header (the default) or in the body. */
  secretIn?: "header" | "body";
}

const TIMEOUT_MS = 30_000;
/** The agent's own origin may serve the metadata and the token. */
const MAX_BYTES = 2 ** 20;

function trusted(url: string, { isTrusted }: TokenRequest): string {
  if (isTrusted(url)) return url;
  throw new A2AError(
    "Unauthenticated",
    `The card names ${withoutQuery(url)} for tokens. To trust it, pass tokenUrl or add it to allowedOrigins.`,
  );
}

function fetcher({ fetch: custom }: TokenRequest): (url: string, init: object) => Promise<Response> {
  return async (url, init) => {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const { body, status, headers } = await (custom ?? fetch)(url, { ...init, signal });
      const text = await readText({ url, body: chunksOf(body, signal) }, MAX_BYTES);
      return new Response(text || null, { status, headers });
    } catch (error) {
      throw networkError(url, error);
    }
  };
}

async function tokenUrlFromCard(request: TokenRequest): Promise<string> {
  const { oauth2SecurityScheme: oauth2, openIdConnectSecurityScheme: openId } = request.scheme ?? {};
  const named = oauth2?.flows.clientCredentials?.tokenUrl;
  if (named) return trusted(named, request);
  const metadataUrl = oauth2?.oauth2MetadataUrl ?? openId?.openIdConnectUrl;
  if (metadataUrl) {
    const response = await fetcher(request)(trusted(metadataUrl, request), { redirect: "manual" });
    const metadata = await response.json().catch(() => undefined);
    if (typeof metadata?.token_endpoint === "string") return trusted(metadata.token_endpoint, request);
  }
  throw new A2AError("Unauthenticated", "No token endpoint is known from the card. Pass tokenUrl.");
}

/**
 * Gets tokens by the OAuth 2.0 client credentials grant.
 *
 * @example
 * await connect(url, { auth: { token: clientCredentials({ clientId, clientSecret, tokenUrl }) } });
 */
export function clientCredentials(options: ClientCredentialsOptions): TokenSource {
  const client = { client_id: options.clientId };
  const authenticate = options.secretIn === "body" ? oauth.ClientSecretPost : oauth.ClientSecretBasic;
  return async (request) => {
    const tokenUrl = `${options.tokenUrl ?? (await tokenUrlFromCard(request))}`;
    const server = { issuer: new URL(tokenUrl).origin, token_endpoint: tokenUrl };
    const scope = (options.scopes ?? request.scopes).join(" ");
    const response = await oauth.clientCredentialsGrantRequest(
      server,
      client,
      authenticate(options.clientSecret),
      { ...(scope && { scope }), ...options.parameters },
      // The caller has named this URL or its origin, scheme included.
      { [oauth.customFetch]: fetcher(request), [oauth.allowInsecureRequests]: true },
    );
    try {
      const granted = await oauth.processClientCredentialsResponse(server, client, response);
      return { token: granted.access_token, expiresIn: granted.expires_in };
    } catch (error) {
      const { status } = response;
      // The library's error is not kept as the cause, because it can hold the response and its token.
      const reason = error instanceof oauth.ResponseBodyError ? error.error : `HTTP ${status}`;
      const kind = status >= 500 ? "Unavailable" : "Unauthenticated";
      throw new A2AError(kind, `${withoutQuery(tokenUrl)} gave no token: ${reason}`, { status });
    }
  };
}
