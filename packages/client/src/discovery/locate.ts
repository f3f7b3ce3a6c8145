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

const folderOf = (url: string): string => `${URL.parse(url, "http://a")?.pathname}/`.replace("//", "/");

/** Whether a card names an endpoint at or below a URL's path. Its host may well be an internal one. */
function describes(card: Record<string, unknown>, { href }: URL): boolean {
  return [card, card.supportedInterfaces, card.additionalInterfaces]
    .flat()
    .some((entry) => folderOf((entry as { url: string })?.url).startsWith(folderOf(href)));
}

/** Finds the card of the agent at a URL, or says what was tried. */
export async function locateCard(
  url: URL,
  load: (url: string) => Promise<FetchedDocument>,
): Promise<{ document: unknown; url: string }> {
  const tried: string[] = [];
  let refusal: A2AError | undefined;
  let status: number | undefined;
  /** The status that hid a place where the agent's own card may be. */
  let hiddenBy: number | undefined;
  for (const place of placesToLook(url)) {
    const response = await load(place);
    const document = parseJson(response.text);
    status = response.status;
    let problem = status < 300 ? whyNoCard(document) : `HTTP ${status}`;
    // Many servers guard all but the origin's card, so that one is still taken if it is this agent's.
    if (
      !problem &&
      hiddenBy &&
      tried.length > WELL_KNOWN.length &&
      !describes(document as Record<string, unknown>, url)
    )
      problem = "the card of an agent at another path";
    if (!problem) return { document, url: response.url };
    tried.push(`\n  ${withoutQuery(place)}: ${problem}`);
    const error = errorFrom(undefined, response);
    if (isKind(error, "Unauthenticated", "PermissionDenied")) refusal ??= error;
    if (tried.length <= WELL_KNOWN.length && (refusal || status >= 500)) hiddenBy ??= status;
  }
  throw new A2AError(
    refusal?.kind ?? "InvalidAgentResponse",
    `Found no agent card. Tried:${tried.join("")}`,
    {
      status: refusal?.status ?? hiddenBy ?? status,
    },
  );
}
