// What `#webhook-platform` is on a runtime that has Node's sockets.
import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { within } from "../../../util/timers.ts";
import { hostOf, type Resolve } from "../../options.ts";
import { type AddressGuard, refusal } from "../address-guard.ts";
import type { Sender } from "../sender.ts";

/** The status is the answer, so a body that never ends must not turn it into a timeout. */
const BODY_MS = 250;
const FETCH_DISPATCHER = Symbol.for("undici.globalDispatcher.1");

/** Importing undici replaces the dispatcher of Node's own fetch, and with it an application's proxy. */
async function loadUndici(): Promise<typeof import("undici")> {
  const before = Reflect.get(globalThis, FETCH_DISPATCHER);
  // By file name, because Bun puts a stand-in that ignores `lookup` under the bare one.
  const { default: loaded } = await import("undici/index.js");
  if (before) Reflect.set(globalThis, FETCH_DISPATCHER, before);
  return loaded as unknown as typeof import("undici");
}

export const platformResolve: Resolve | undefined = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

function guardedLookup(guard: AddressGuard): LookupFunction {
  return (hostname, { all }, done) => {
    guard.addressesOf(hostname.replace(/\.$/, "")).then(
      (addresses) => {
        const found = addresses.map((address) => ({ address, family: isIP(address) }));
        if (all) done(null, found);
        else done(null, found[0]?.address ?? "", found[0]?.family);
      },
      (error) => done(error, ""),
    );
  };
}

/** Checks a name's addresses as it connects, on connections of its own. */
export async function platformSender(guard: AddressGuard): Promise<Sender> {
  const { Agent } = await loadUndici();
  const agent = new Agent({ connect: { lookup: guardedLookup(guard) }, headersTimeout: 0, bodyTimeout: 0 });
  return {
    async post({ url, ...request }) {
      // An address in the URL is connected to with no look-up.
      if (guard.verdictOn(hostOf(url)) === false) throw refusal();
      const path = url.pathname + url.search;
      const { statusCode, body } = await agent.request({
        ...request,
        origin: url.origin,
        path,
        method: "POST",
      });
      // Reading a short body lets the connection be used again. A long or slow one closes it.
      await within(BODY_MS, body.dump()).catch(() => {});
      body.destroy();
      return statusCode;
    },
    close: () => agent.destroy(),
  };
}
