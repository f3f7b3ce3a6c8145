import type { AgentCard } from "@a2a/protocol";
import { isObject, type ServerVersion } from "@a2a/protocol/wire";

type Json = Record<string, unknown>;

/** Objects are merged field by field and lists item by item. Of any other two values, the preferred one stands. */
function merge(preferred: unknown, other: unknown): unknown {
  if (Array.isArray(preferred) && Array.isArray(other))
    return preferred.map((item, index) => merge(item, other[index]));
  if (!isObject(preferred) || !isObject(other)) return preferred ?? other;
  const names = new Set([...Object.keys(preferred), ...Object.keys(other)]);
  return Object.fromEntries([...names].map((name) => [name, merge(preferred[name], other[name])]));
}

/** The card in the shapes of all these versions at once, for a caller that did not say which it reads. */
export function encodeCard(card: AgentCard, versions: readonly ServerVersion[]): Json {
  return versions
    .map((version) => version.encodeCard(card))
    .reduce((all, shape) => merge(all, shape) as Json);
}
