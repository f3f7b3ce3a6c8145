/**
 * A 64-bit digest that tells texts apart, for ETags and repeated messages. It is no defence against
 * forgery; WebCrypto's digests are, but they cost a thread hop on every request.
 */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
