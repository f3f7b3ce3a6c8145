import ipaddr from "ipaddr.js";
import type { AllowedHost, Resolve } from "../options.ts";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Azure's platform address, which is in a public range but leads to the machine's own host. */
const AZURE_HOST = "168.63.129.16";
/** Names with no dot or an empty last label, and the endings that are kept for private networks. */
const LOCAL_NAME = /^[^.]*$|\.(|localhost|localdomain|local|internal|home\.arpa)$/;

const within = (address: Address, network: Address, bits: number): boolean =>
  address.kind() === network.kind() && address.match(network, bits);

function isPublic(address: Address): boolean {
  if (address.range() !== "unicast") return false;
  // ipaddr.js calls all unassigned IPv6 unicast, the old form that wraps an IPv4 address included.
  return address.kind() === "ipv6" ? within(address, ipaddr.parse("2000::"), 3) : `${address}` !== AZURE_HOST;
}

export const refusal = (): Error => new Error("The host is not public, and is not in push.allow.");

/** Decides which hosts a webhook may reach. Hosts are given as `hostOf` spells them. */
export class AddressGuard {
  readonly #allowed: readonly AllowedHost[];
  readonly #resolve: Resolve | undefined;

  constructor(allowed: readonly AllowedHost[], resolve: Resolve | undefined) {
    this.#allowed = allowed;
    this.#resolve = resolve;
  }

  /** What can be told with no look-up. For a name that is not on the list, nothing can. */
  verdictOn(host: string): boolean | undefined {
    if (ipaddr.isValid(host)) return this.#permitsAddress(host);
    const listed = this.#allowed.some((entry) =>
      entry.subdomains ? host.endsWith(`.${entry.host}`) : host === entry.host,
    );
    return listed || undefined;
  }

  /** Judges a host ahead of any connection. A name that does not resolve is judged by its look. */
  async permits(host: string): Promise<boolean> {
    const verdict = this.verdictOn(host);
    if (verdict !== undefined) return verdict;
    const addresses = await this.#lookUp(host).catch(() => []);
    return addresses.length === 0 ? !LOCAL_NAME.test(host) : addresses.every(this.#permitsAddress);
  }

  /** The addresses to connect to, so that a name cannot change its answer between check and use. */
  async addressesOf(host: string): Promise<readonly string[]> {
    const addresses = await this.#lookUp(host);
    if (addresses.length === 0) throw new Error("The host has no address.");
    if (this.verdictOn(host) ?? addresses.every(this.#permitsAddress)) return addresses;
    throw refusal();
  }

  async #lookUp(host: string): Promise<readonly string[]> {
    return (await this.#resolve?.(host)) ?? [];
  }

  readonly #permitsAddress = (text: string): boolean => {
    if (!ipaddr.isValid(text)) return false;
    const address = ipaddr.parse(text);
    return (
      isPublic(address) ||
      this.#allowed.some(({ host, bits }) => bits !== undefined && within(address, ipaddr.parse(host), bits))
    );
  };
}
