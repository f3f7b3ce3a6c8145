import type { CryptoKey, FlattenedVerifyGetKey, JWK } from "jose";
import { encode } from "jose/base64url";
import { decodeProtectedHeader } from "jose/decode/protected_header";
import { FlattenedSign } from "jose/jws/flattened/sign";
import { flattenedVerify } from "jose/jws/flattened/verify";
import { A2AError } from "../errors.ts";
import type { AgentCardSignature } from "../types.ts";
import { isObject } from "../validation/reader.ts";
import { payloadsOf } from "./payload.ts";

/** A private key, and how signatures name it. */
export interface PrivateKey {
  key: CryptoKey | JWK;
  kid: string;
  alg: string;
  jku?: string | undefined;
}

/**
 * Marks a signature over the pruned payload where an exact one was made too. This verifier passes it
 * over, so removing the exact one does not free the card's empty values for change.
 */
const SECOND_BEST = "a2a-pruned";
const MAX_SIGNATURES = 32;

/**
 * Signs a card as it is served. If it also holds older shapes, give its 1.0 shape as `alone`: a
 * verifier that parses the card first sees only that.
 */
export function signCard(
  document: object,
  keys: readonly PrivateKey[],
  alone?: object,
): Promise<AgentCardSignature[]> {
  const { exact, pruned } = payloadsOf(alone ?? document);
  const headers = new Map<string, object>([
    [pruned, { [SECOND_BEST]: true }],
    [exact, {}],
  ]);
  if (alone) headers.set(payloadsOf(document).exact, {});
  return Promise.all(
    keys.flatMap(({ key, kid, alg, jku }) =>
      [...headers].map(async ([payload, extra]) => {
        const jws = await new FlattenedSign(new TextEncoder().encode(payload))
          .setProtectedHeader({ alg, typ: "JOSE", kid, ...(jku && { jku }), ...extra })
          .sign(key);
        return { protected: jws.protected as string, signature: jws.signature };
      }),
    ),
  );
}

const untrusted = (problem: string, cause?: unknown): A2AError =>
  new A2AError("InvalidAgentResponse", `The card is not trusted: ${problem}`, { cause });

/** Resolves if one signature is by a key that `findKey` gives. No key or URL in the card is ever used. */
export async function verifyCard(document: unknown, findKey: FlattenedVerifyGetKey): Promise<void> {
  if (!isObject(document) || !Array.isArray(document.signatures) || document.signatures.length === 0) {
    throw untrusted("it is not signed");
  }
  if (document.signatures.length > MAX_SIGNATURES)
    throw untrusted(`it has over ${MAX_SIGNATURES} signatures`);
  let payloads: string[];
  try {
    payloads = [...new Set(Object.values(payloadsOf(document)))].map((payload) => encode(payload));
  } catch (cause) {
    throw untrusted("it has no canonical form", cause);
  }

  let lastFailure: unknown;
  for (const entry of document.signatures) {
    for (const payload of payloads) {
      try {
        const jws = { payload, protected: entry.protected, signature: entry.signature };
        const header = decodeProtectedHeader(jws);
        if (header[SECOND_BEST] || header.b64 === false) break;
        await flattenedVerify(jws, findKey);
        return;
      } catch (error) {
        lastFailure = error;
      }
    }
  }
  throw untrusted("no signature of it is by one of the given keys", lastFailure);
}
