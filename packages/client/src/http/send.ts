import { A2AError } from "@a2a/protocol";
import type { Http, HttpRequest, HttpResponse } from "./exchange.ts";

const MAX_REDIRECTS = 5;

/** What a request carries that only some origins may see. */
export interface Secrets {
  headers: Record<string, string>;
  query: Record<string, string>;
}

/** Sends a request and follows its redirects. */
export type Send = (request: HttpRequest, secrets: Secrets) => Promise<HttpResponse>;

/** A URL for a message: its query may hold a key. */
export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, "");

/** Adds to a URL's path and query, and leaves what it has encoded as it is. */
export function extendUrl(url: string, path: string, query: Record<string, string> = {}): string {
  const base = withoutQuery(url);
  const search = [/^[^?#]*\?([^#]*)/.exec(url)?.[1], `${new URLSearchParams(query)}`]
    .filter(Boolean)
    .join("&");
  return (path ? base.replace(/\/$/, "") + path : base) + (search && `?${search}`);
}

/** The error for a connection that failed or was cut. */
export function networkError(url: string, cause: unknown): A2AError {
  if (cause instanceof A2AError) return cause;
  const reason = ((cause as Error | undefined)?.cause ?? cause) as { code?: unknown; message?: string };
  const detail =
    typeof reason?.code === "string" ? reason.code : withoutQuery(`${reason?.message ?? reason}`);
  return new A2AError("Unavailable", `The connection to ${withoutQuery(url)} failed: ${detail}`, { cause });
}

/** Secrets go to the request's own origin, and on a redirect only to one that `isTrusted`. */
export function createSend(http: Http, isTrusted: (url: string) => boolean): Send {
  return async (request, { headers, query }) => {
    const guarded = Object.keys(headers).length + Object.keys(query).length > 0;
    let { url, method, body } = request;
    let trusted = true;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await http({
        url: trusted && guarded ? extendUrl(url, "", query) : url,
        method,
        headers: trusted ? { ...headers, ...request.headers } : request.headers,
        body,
        signal: request.signal,
        guarded,
      }).catch((error) => {
        throw networkError(url, error);
      });
      const location = response.status > 300 && response.status < 309 && response.header("location");
      if (!location) return guarded ? { ...response, url } : response;
      response.discard();
      const next = URL.parse(location, url);
      if (!next?.protocol.startsWith("http")) break;
      // A server that redirects often repeats the query, key included.
      for (const name in query) next.searchParams.delete(name);
      trusted &&= next.origin === new URL(url).origin || isTrusted(next.href);
      url = next.href;
      if (response.status === 303) [method, body] = ["GET", undefined];
    }
    throw new A2AError(
      "InvalidAgentResponse",
      `The redirects from ${withoutQuery(request.url)} lead nowhere`,
    );
  };
}
