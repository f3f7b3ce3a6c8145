import type { HttpResponse } from "../http/exchange.ts";

/** A response that has been read. */
export interface FetchedDocument extends Pick<HttpResponse, "url" | "status" | "header"> {
  text: string;
}

/** Gives a fresh stored document, or calls `load` with the headers that revalidate a stale one. */
export type DocumentCache = (
  scope: object,
  key: string,
  load: (conditions: Record<string, string>) => Promise<FetchedDocument>,
) => Promise<FetchedDocument>;

interface Entry {
  document: FetchedDocument;
  freshUntil: number;
}

const MAX_ENTRIES = 100;

/** One cache for each fetch function, since two of them may give different answers for one URL. */
const scopes = /* @__PURE__ */ new WeakMap<object, Map<string, Entry>>();

/** How many more milliseconds a response may be used without asking again (RFC 9111, section 4.2). */
function freshness(header: FetchedDocument["header"]): number {
  const control = header("cache-control") ?? "";
  if (/\bno-cache\b/i.test(control) || header("vary")?.includes("*")) return 0;
  const maxAge = /\bmax-age="?(\d+)/i.exec(control)?.[1];
  const lifetime = maxAge
    ? Number(maxAge) * 1000
    : Date.parse(header("expires") ?? "") - (Date.parse(header("date") ?? "") || Date.now());
  return lifetime - (Number(header("age")) || 0) * 1000 || 0;
}

/** A private HTTP cache for cards. The key must hold every request header that can vary. */
export const throughCache: DocumentCache = async (scope, key, load) => {
  const entries = scopes.get(scope) ?? new Map<string, Entry>();
  scopes.set(scope, entries);
  const stored = entries.get(key);
  if (stored && stored.freshUntil > Date.now()) return stored.document;

  const etag = stored?.document.header("etag");
  const modified = stored?.document.header("last-modified");
  const loaded = await load(
    etag ? { "if-none-match": etag } : modified ? { "if-modified-since": modified } : {},
  );
  const renewed = loaded.status === 304 ? stored?.document : undefined;
  const document = renewed ?? loaded;
  const header: FetchedDocument["header"] = (name) =>
    loaded.header(name) ?? (name === "age" ? undefined : renewed?.header(name));

  entries.delete(key);
  if (document.status === 200 && !/\bno-store\b/i.test(header("cache-control") ?? "")) {
    entries.set(key, { document, freshUntil: Date.now() + freshness(header) });
    if (entries.size > MAX_ENTRIES) entries.delete(entries.keys().next().value as string);
  }
  return document;
};
