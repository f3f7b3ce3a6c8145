import type { Scope } from "../contract.ts";

/** Makes any string fit for a text column, which can hold neither NUL nor a lone surrogate. */
export function escapeText(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Undoes {@link escapeText}. */
export function unescapeText(escaped: string): string {
  return JSON.parse(`"${escaped}"`);
}

/** A scope as one value, fit for a text column. */
export function encodeScope({ agent, tenant, owner }: Scope): string {
  return JSON.stringify([agent, tenant, owner]);
}

/** Undoes {@link encodeScope}. */
export function decodeScope(encoded: string): Scope {
  const [agent, tenant, owner] = JSON.parse(encoded);
  return { agent, tenant, owner };
}
