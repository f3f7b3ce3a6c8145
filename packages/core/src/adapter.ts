// What a framework adapter is built from. Those for Node also use `@a2a/core/node`.
export { toHandler } from "./handler.ts";
export type { HttpRequest, Mount, Reply, StreamedBody } from "./http/exchange.ts";
export { prefixMatching } from "./http/prefix.ts";
export { stayAwake, toReadableStream } from "./http/web.ts";
export type { HeaderReader } from "./service/call.ts";
