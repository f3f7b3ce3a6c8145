let low = 0;
let high = 0;

function reset(): void {
  low = 0x811c9dc5 | 0;
  high = 0;
}

function mix(unit: number): void {
  low = Math.imul(low ^ unit, 0x01000193);
  high = Math.imul(high ^ unit, 0x5bd1e995);
  high ^= high >>> 15;
}

function mixText(text: string): void {
  mix(text.length);
  for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
}

/** Marks that no length can be, so that no two values give the same run of units. */
const [LIST, OBJECT, END, SCALAR] = [-1, -2, -3, -4];

function scramble(bits: number): number {
  const spread = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return spread ^ (spread >>> 13);
}

/** Fields are digested apart and added up, because some senders write a map in another order each time. */
function mixObject(object: Record<string, unknown>): void {
  const outerLow = low;
  const outerHigh = high;
  let lows = 0;
  let highs = 0;
  for (const key in object) {
    reset();
    mixText(key);
    mixValue(object[key]);
    lows = (lows + scramble(low)) | 0;
    highs = (highs + scramble(high)) | 0;
  }
  low = outerLow;
  high = outerHigh;
  mix(OBJECT);
  mix(lows);
  mix(highs);
}

function mixValue(value: unknown): void {
  if (typeof value === "string") {
    mixText(value);
  } else if (Array.isArray(value)) {
    mix(LIST);
    for (const item of value) mixValue(item);
    mix(END);
  } else if (typeof value === "object" && value !== null) {
    mixObject(value as Record<string, unknown>);
  } else {
    mix(SCALAR);
    mixText(String(value));
  }
}

/**
 * A 60-bit digest that tells JSON values apart, for ETags and repeated messages. It is no defence
 * against forgery; WebCrypto's digests are, but they cost a thread hop on every request. Digests are
 * stored, so what it gives must not change.
 */
export function fingerprint(value: unknown): string {
  reset();
  mixValue(value);
  return `${(high >>> 2).toString(36)}-${(low >>> 2).toString(36)}`;
}
