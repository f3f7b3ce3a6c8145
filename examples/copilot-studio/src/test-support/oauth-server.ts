import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";
import { listen } from "./copilot.ts";

const redirect = "https://connector.example/redirect";
const client = { client_id: "copilot-studio", client_secret: "test-secret" };
const signingKey = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** A real authorization server, on which one user signs in and agrees to whatever is asked. */
export async function startOAuthServer(audience) {
  const { server, origin: issuer } = await listen();
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [redirect], token_endpoint_auth_method: "client_secret_post" }],
    jwks: { keys: [signingKey] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    features: {
      devInteractions: { enabled: false },
      resourceIndicators: {
        defaultResource: () => audience,
        getResourceServerInfo: () => ({ scope: "plants.ask plants.other", accessTokenFormat: "jwt" }),
      },
    },
  });

  async function consent(request, response) {
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: "user-1", clientId: params.client_id });
    grant.addResourceScope(params.resource, params.scope);
    const result = { login: { accountId: "user-1" }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  }

  const callback = provider.callback();
  server.on("request", (request, response) =>
    (request.url.startsWith("/interaction/") ? consent : callback)(request, response),
  );
  return issuer;
}

/** Goes through the authorization code flow, as a connector does, and gives the access token. */
export async function signIn({ authorizationUrl, tokenUrl }, params) {
  const query = new URLSearchParams({
    client_id: client.client_id,
    response_type: "code",
    redirect_uri: redirect,
    ...params,
  });
  const cookies = new Map();
  let url = new URL(`${authorizationUrl}?${query}`);
  while (url.origin === new URL(authorizationUrl).origin) {
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
    });
    if (!response.headers.has("location")) throw new Error(await response.text());
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    url = new URL(response.headers.get("location"), url);
  }
  const grant = {
    grant_type: "authorization_code",
    code: url.searchParams.get("code"),
    redirect_uri: redirect,
  };
  const response = await fetch(tokenUrl, {
    method: "POST",
    body: new URLSearchParams({ ...client, ...grant }),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).access_token;
}
