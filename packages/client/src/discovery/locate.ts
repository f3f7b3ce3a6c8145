import { A2AError } from "@a2a/protocol";
import { parseJson } from "../http/body.ts";
import { errorFrom } from "../http/errors.ts";
import { extendUrl, withoutQuery } from "../http/send.ts";
import { isKind } from "../retry.ts";
import type { FetchedDocument } from "./cache.ts";
import { whyNoCard } from "./read-card.ts";

const WELL_KNOWN = ["/.well-known/agent-card.json", "/.well-known/agent.json"];

/** The origin comes last, because its card may be another agent's. */
function placesToLook({ href, origin, pathname, search }: URL): Set<string> {
  if (pathname.endsWith(".json")) return new Set([href]);
  const below = (base: string): string[] => WELL_KNOWN.map((path) => extendUrl(base, path));
  return new Set([...below(href), href, ...below(origin + search)]);
}

/** Finds the card of the agent at a URL, or says what was tried. */
export async function locateCard(
  url: URL,
  load: (url: string) => Promise<FetchedDocument>,
): Promise<{ document: unknown; url: string }> {
  const tried: string[] = [];
  let refusal: A2AError | undefined;
  let status: number | undefined;
  for (const place of placesToLook(url)) {
    const response = await load(place);
    const document = parseJson(response.text);
    status = response.status;
    const problem = status < 300 ? whyNoCard(document) : `HTTP ${status}`;
    if (!problem) return { document, url: response.url };
    tried.push(`\n  ${withoutQuery(place)}: ${problem}`);
    const error = errorFrom(undefined, response);
    if (isKind(error, "Unauthenticated", "PermissionDenied")) refusal ??= error;
  }
  throw new A2AError(
    refusal?.kind ?? "InvalidAgentResponse",
    `Found no agent card. Tried:${tried.join("")}`,
    {
      status: refusal?.status ?? status,
    },
  );
}
