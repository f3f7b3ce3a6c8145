import type { AgentCard } from "@a2a/protocol";
import { type PrivateKey, signCard } from "@a2a/protocol/signing";
import { importPKCS8 } from "jose/key/import";
import type { CardSigner } from "../card/card-signer.ts";

export type { CardSigner };

/** A key that signs cards. */
export interface SigningKey {
  /** The private key: a `CryptoKey`, a JWK, or PKCS #8 in PEM. */
  key: object | string;
  /** The id under which verifiers know the public key. */
  kid: string;
  /** An asymmetric JWS algorithm, such as `ES256`. */
  alg: string;
  /** Where the public keys are published, as a hint to verifiers. */
  jku?: string;
}

/** A card has a few shapes, but one that is made for each request can have any number. */
const CACHED_CARDS = 64;

async function load({ key, ...names }: SigningKey): Promise<PrivateKey> {
  return { ...names, key: typeof key === "string" ? await importPKCS8(key, names.alg) : key };
}

/**
 * Signs every card that a handler serves, with each of the keys. To rotate, sign with the old key
 * and the new one until all callers know the new one.
 *
 * @example
 * createHandler(agent, { publicUrl, signCard: cardSigner({ keys: [{ key: pem, kid: "2027", alg: "ES256" }] }) });
 */
export function cardSigner({ keys }: { keys: readonly SigningKey[] }): CardSigner {
  if (!keys?.length) throw new TypeError("cardSigner needs at least one key.");
  for (const { key, kid, alg } of keys) {
    if (!key || !kid || !alg) throw new TypeError("A signing key needs key, kid and alg.");
    if (/^(HS|none)/.test(alg)) throw new TypeError(`A card needs an asymmetric algorithm, not ${alg}.`);
  }
  let loaded: PrivateKey[] | undefined;
  // Signatures are random, so signing afresh would also change the ETag with every request.
  const cache = new Map<string, NonNullable<AgentCard["signatures"]>>();

  return async (served, alone) => {
    const text = JSON.stringify(served);
    let signatures = cache.get(text);
    if (!signatures) {
      loaded ??= await Promise.all(keys.map(load));
      signatures = await signCard(served, loaded, alone);
      if (cache.size >= CACHED_CARDS) cache.clear();
      cache.set(text, signatures);
    }
    return { ...served, signatures: structuredClone(signatures) };
  };
}
