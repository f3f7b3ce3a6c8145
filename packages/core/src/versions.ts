import type { ProtocolVersion } from "@a2a/protocol";
import { serverV03 } from "@a2a/protocol/v0.3";
import { type ServerVersion, serverV1 } from "@a2a/protocol/wire";

/** The versions that a handler can serve, the preferred one first. */
export const knownVersions: Record<ProtocolVersion, ServerVersion> = { "1.0": serverV1, "0.3": serverV03 };

export function resolveVersions(wanted?: readonly ProtocolVersion[]): ServerVersion[] {
  const all = Object.values(knownVersions);
  if (!wanted) return all;
  if (wanted.length === 0 || !wanted.every((version) => Object.hasOwn(knownVersions, version))) {
    throw new TypeError(`versions must list one or more of ${Object.keys(knownVersions).join(", ")}.`);
  }
  return all.filter(({ version }) => wanted.includes(version));
}
