export { throughCache } from "../discovery/cache.ts";
export { overPlatformFetch as platformHttp } from "../http/fetch.ts";
