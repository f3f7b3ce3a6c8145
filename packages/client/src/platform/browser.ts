import type { DocumentCache } from "../discovery/cache.ts";

export { overPlatformFetch as platformHttp } from "../http/fetch.ts";

/** A browser has an HTTP cache of its own, and conditional headers of ours would need CORS leave. */
export const throughCache: DocumentCache = (_scope, _key, load) => load({});
