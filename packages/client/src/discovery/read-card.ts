import { A2AError, type AgentCard, type AgentInterface } from "@a2a/protocol";
import { isObject, readAgentCard, validateInput, validateResponse } from "@a2a/protocol/wire";
import type { Warn } from "./reshape.ts";

const BINDING_SPELLINGS: [RegExp, string][] = [
  [/^json[-_ ]?rpc[-_ +/v\d.]*(https?)?$/i, "JSONRPC"],
  [/^(rest|http|http[-+_ ]?json)$/i, "HTTP+JSON"],
  [/^grpc$/i, "GRPC"],
];
const BIND_ADDRESS = /^(0\.0\.0\.0|\[::\])$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Why a document cannot be a card, if it cannot. */
export function whyNoCard(document: unknown): string | undefined {
  if (!isObject(document)) return "not an agent card, since it is not a JSON object";
  if (!document.name) return "not an agent card, since it has no name";
  const reachable = document.url || document.supportedInterfaces || document.supported_interfaces;
  return reachable ? undefined : "not an agent card, since it has neither supportedInterfaces nor url";
}

function isWellFormed(document: unknown): boolean {
  try {
    return validateInput(readAgentCard, document).supportedInterfaces.length > 0;
  } catch {
    return false;
  }
}

function reachableUrl(written: string, source: string | undefined): string {
  const url = URL.parse(written, source);
  if (!url?.protocol.startsWith("http")) return written;
  if (source) {
    const { origin, hostname } = new URL(source);
    const internal =
      BIND_ADDRESS.test(url.hostname) || (LOOPBACK.test(url.hostname) && !LOOPBACK.test(hostname));
    if (internal) return origin + url.pathname + url.search;
  }
  return URL.canParse(written) ? written : url.href;
}

/** Mends the faults that a card can have and still fit the schema. */
function mendValues(card: AgentCard, source: string | undefined, warn: Warn): void {
  const mend = (entry: AgentInterface, field: "url" | "protocolBinding", value = entry[field]): void => {
    if (value !== entry[field])
      warn(`Read ${field} ${JSON.stringify(entry[field])} as ${JSON.stringify(value)}`);
    entry[field] = value;
  };
  for (const entry of card.supportedInterfaces) {
    mend(entry, "protocolBinding", BINDING_SPELLINGS.find(([form]) => form.test(entry.protocolBinding))?.[1]);
    // Other bindings have addresses of their own kind, such as gRPC's host:port.
    const overHttp = entry.protocolBinding === "JSONRPC" || entry.protocolBinding === "HTTP+JSON";
    if (overHttp) mend(entry, "url", reachableUrl(entry.url, source));
  }
  const skillModes = card.skills.flatMap((skill) => [skill.inputModes, skill.outputModes]);
  for (const modes of [card.defaultInputModes, card.defaultOutputModes, ...skillModes]) {
    if (!modes?.includes("text")) continue;
    warn('Read the mode "text" as "text/plain"');
    const mended = new Set(modes.splice(0).map((mode) => (mode === "text" ? "text/plain" : mode)));
    for (const mode of mended) modes.push(mode);
  }
}

/** Gives any card in 1.0 shape, and leaves the document unchanged. `source` is where it was served. */
export async function readCard(
  document: unknown,
  source: string | undefined,
  warn: Warn,
): Promise<AgentCard> {
  const problem = whyNoCard(document);
  if (problem) throw new A2AError("InvalidAgentResponse", `The document is ${problem}`);
  const shaped = isWellFormed(document)
    ? document
    : (await import("./reshape.ts")).reshape(document as Record<string, unknown>, warn);
  const card = validateResponse(readAgentCard, shaped, "card");
  mendValues(card, source, warn);
  return card;
}
