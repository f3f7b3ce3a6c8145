import type { Caller } from "../call/call.ts";

/** Where this caller is to fetch files. Another binding's address serves none. */
export function baseOf(caller: Caller): string | undefined {
  const overHttp = caller.binding === "JSONRPC" || caller.binding === "HTTP+JSON";
  return overHttp ? caller.agentUrl().replace(/\/$/, "") : undefined;
}
