import type { AgentCard } from "@a2a/protocol";

/**
 * Gives a card, in the shape in which it is served, with its `signatures`. `alone` is its 1.0 shape,
 * given if it is served in several at once. `cardSigner` of `@a2a/core/signing` makes one.
 */
export type CardSigner = <Served extends object>(served: Served, alone?: AgentCard) => Promise<Served>;

/** Without a fixed address, anyone could have a card signed that names a host of their own. */
export function checkSigner(signer: CardSigner | undefined, fixedAddress: unknown): CardSigner | undefined {
  if (signer && !fixedAddress) {
    throw new TypeError(
      "signCard needs publicUrl, or the card's URL would come from the caller's Host header.",
    );
  }
  return signer;
}
