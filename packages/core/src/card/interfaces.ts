import type { AgentInterface, ProtocolVersion } from "@a2a/protocol";

/** An interface that an outside binding serves. */
export interface OfferedInterface {
  protocolBinding: string;
  protocolVersion: ProtocolVersion;
  /** Puts it ahead of the HTTP bindings. */
  preferred: boolean;
  /** Its address, for a caller who knows the agent by this host name. */
  urlAt(hostname: string): string;
}

/** The interfaces that a handler is served on at this moment. */
export class Interfaces {
  readonly #versions: readonly ProtocolVersion[];
  readonly #offered = new Set<OfferedInterface>();

  constructor(versions: readonly ProtocolVersion[]) {
    this.#versions = versions;
  }

  /** Gives the function that takes it off again. */
  add(offered: OfferedInterface): () => void {
    this.#offered.add(offered);
    return () => void this.#offered.delete(offered);
  }

  /** A `url` of another scheme says nothing of where HTTP is served, so those bindings are left out. */
  at(url: string): AgentInterface[] {
    const offered = (wanted: boolean): AgentInterface[] =>
      [...this.#offered]
        .filter(({ preferred }) => preferred === wanted)
        .map(({ urlAt, protocolBinding, protocolVersion }) => ({
          url: urlAt(new URL(url).hostname),
          protocolBinding,
          protocolVersion,
        }));
    const overHttp = (/^https?:/i.test(url) ? this.#versions : []).flatMap((protocolVersion) =>
      ["JSONRPC", "HTTP+JSON"].map((protocolBinding) => ({ url, protocolBinding, protocolVersion })),
    );
    return [...offered(true), ...overHttp, ...offered(false)];
  }
}
