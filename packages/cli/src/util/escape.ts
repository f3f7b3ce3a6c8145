/** Controls, and the characters that reorder or break the text around them. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const UNSAFE_BUT_LAYOUT = new RegExp(`(?![\\t\\n]|\\r\\n)${UNSAFE.source}`, "gu");

/** The escape is JSON's, so that escaped JSON still parses to the same value. */
const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Spells out whatever a terminal would obey, except for tabs and line ends. */
export const escapeText = (text: string): string => text.replace(UNSAFE_BUT_LAYOUT, spell);

/** The same for text that must stay on its line, where a line end could forge the next one. */
export const escapeLine = (text: string): string => text.replace(/\r?\n|\t/g, " ").replace(UNSAFE, spell);
