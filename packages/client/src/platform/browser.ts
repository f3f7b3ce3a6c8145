import type { DocumentCache } from "../discovery/cache.ts";
import type { Http } from "../http/exchange.ts";
import { overFetch } from "../http/fetch.ts";

/** A page is given the same bare TypeError for a server that is down as for one that does not admit it. */
export const platformHttp: Http = /* @__PURE__ */ overFetch((url, init) =>
  fetch(url, init).catch((error) => {
    if (error instanceof TypeError) error.message += " (network or CORS)";
    throw error;
  }),
);

/** A browser has an HTTP cache of its own, and conditional headers of ours would need CORS leave. */
export const throughCache: DocumentCache = (_scope, _key, load) => load({});
