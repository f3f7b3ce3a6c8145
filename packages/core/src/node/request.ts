import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { HttpRequest } from "../http/exchange.ts";
import type { HeaderReader } from "../service/call.ts";

/** What a framework knows better than the bare request does. */
export interface NodeRequestOptions {
  /** The path and query as they arrived, where the framework has rewritten `req.url`. */
  url?: string;
  /** The scheme and host, where the framework has worked them out. */
  origin?: string;
  /** Gives the body's text, where the application has read it already. */
  body?: (() => string) | undefined;
}

class NodeHeaders implements HeaderReader {
  readonly #headers: IncomingHttpHeaders;

  constructor(headers: IncomingHttpHeaders) {
    this.#headers = headers;
  }

  get(name: string): string | null {
    const value = this.#headers[name];
    if (typeof value === "string") return value;
    return Array.isArray(value) ? value.join(", ") : null;
  }

  *[Symbol.iterator](): Iterator<[string, string]> {
    for (const name of Object.keys(this.#headers)) {
      // HTTP/2's pseudo-headers are not legal in a `Headers`.
      if (!name.startsWith(":")) yield [name, this.get(name) ?? ""];
    }
  }
}

function originOf({ headers, socket }: IncomingMessage): string {
  return `${"encrypted" in socket ? "https" : "http"}://${headers.host ?? headers[":authority"] ?? ""}`;
}

/** A Host header is the caller's to write, and one with a slash in it would shift the path. */
const PLAIN_ORIGIN = /^https?:\/\/(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/i;

/** Shows a Node request as the core reads one, at a fraction of the cost of a real `Request`. */
export class NodeRequest implements HttpRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: HeaderReader;
  readonly #message: IncomingMessage;
  readonly #readBody: (() => string) | undefined;

  constructor(
    message: IncomingMessage,
    { url = message.url ?? "/", origin = originOf(message), body }: NodeRequestOptions = {},
  ) {
    this.#message = message;
    this.#readBody = body;
    this.method = message.method ?? "GET";
    this.url = url.startsWith("/") ? (PLAIN_ORIGIN.test(origin) ? origin : "http://localhost") + url : url;
    this.headers = new NodeHeaders(message.headers);
  }

  get body(): AsyncIterable<Uint8Array> {
    return this.#chunks();
  }

  async text(): Promise<string> {
    if (this.#readBody) return this.#readBody();
    const message = this.#message;
    if (message.readableEnded) return "";
    if (message.destroyed) throw new Error("The caller left.");
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      message.on("data", (chunk: Buffer) => chunks.push(chunk));
      message.on("end", () => resolve(decoder.decode(Buffer.concat(chunks.splice(0)))));
      message.on("error", reject);
    });
  }

  async *#chunks(): AsyncGenerator<Uint8Array> {
    if (this.#readBody) return yield Buffer.from(this.#readBody());
    try {
      yield* this.#message.iterator({ destroyOnReturn: false });
    } finally {
      // The rest of a refused body is discarded, so that the caller can read why.
      this.#message.resume();
    }
  }
}

const decoder = new TextDecoder();
