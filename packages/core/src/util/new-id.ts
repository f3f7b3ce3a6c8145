const ID_BYTES = 16;
const HEX = Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
/** Where each byte's two digits go. The places between hold hyphens. */
const PLACES = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];

const units = new Array<number>(36).fill("-".charCodeAt(0));
const random = new Uint8Array(256 * ID_BYTES);
let used = random.length;

/**
 * A random UUID. Node's `crypto.randomUUID` joins twenty strings, which costs ten times the memory
 * and must be undone before an id can be hashed or written. A task takes several.
 */
export function newId(): string {
  if (used === random.length) {
    crypto.getRandomValues(random);
    used = 0;
  }
  for (let index = 0; index < ID_BYTES; index++) {
    let byte = random[used++] as number;
    if (index === 6) byte = (byte & 0x0f) | 0x40; // the version
    if (index === 8) byte = (byte & 0x3f) | 0x80; // the variant
    const place = PLACES[index] as number;
    units[place] = HEX[byte >> 4] as number;
    units[place + 1] = HEX[byte & 0x0f] as number;
  }
  return String.fromCharCode.apply(undefined, units);
}
