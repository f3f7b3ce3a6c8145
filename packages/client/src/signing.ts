import { verifyCard } from "@a2a/protocol/signing";
import { createLocalJWKSet } from "jose/jwks/local";
import { createRemoteJWKSet, customFetch } from "jose/jwks/remote";

/** The keys that are trusted. A key or a `jku` that a card names is never used. */
export interface CardVerifierOptions {
  /** Public JWKs with their `kid`, or the https URL of a JWK set, which may change as keys rotate. */
  keys: readonly object[] | string | URL;
  /** Fetches the set. */
  fetch?(url: string, init: RequestInit): Promise<Response>;
}

function keySetUrl(given: string | URL): URL {
  const url = URL.parse(given);
  const local = url?.protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url && (local || url.protocol === "https:")) return url;
  throw new TypeError("A key set needs an https URL, or an http one on loopback");
}

/**
 * Makes a `verifyCard` that refuses any card that none of these keys has signed.
 *
 * @example
 * const agent = await connect(url, { verifyCard: cardVerifier({ keys: [publicJwk] }) });
 */
export function cardVerifier({ keys, fetch }: CardVerifierOptions): (servedCard: unknown) => Promise<void> {
  const remote = typeof keys === "string" || keys instanceof URL;
  if (!remote && !keys?.length)
    throw new TypeError("cardVerifier needs a list of keys, or the URL of a key set");
  const findKey = remote
    ? createRemoteJWKSet(keySetUrl(keys), { [customFetch]: fetch })
    : createLocalJWKSet({ keys: [...keys] });
  return (servedCard) => verifyCard(servedCard, findKey);
}
