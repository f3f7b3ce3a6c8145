import { type ErrorKind, errorTable, findErrorKind } from "./error-table.ts";

/** What an {@link A2AError} can carry besides its kind and message. */
export interface A2AErrorOptions {
  /** Sent with the error. A2A 1.0 uses a list of objects that each have an `@type`. */
  data?: unknown;
  /** Never sent. */
  cause?: unknown;
  /** The HTTP status that the error arrived with. */
  status?: number;
  /** Seconds to wait before trying again. */
  retryAfter?: number;
  /** A peer's own JSON-RPC code, where it is not the kind's. */
  code?: number;
}

const brand = Symbol.for("@a2a/error");

/**
 * Every failure of the protocol, on the server and in the client, whatever the binding.
 *
 * @example
 * throw new A2AError("InvalidParams", "Name a purchase order, such as PO-4471.");
 */
export class A2AError extends Error {
  override readonly name = "A2AError";
  readonly kind: ErrorKind;
  /** The JSON-RPC code. */
  readonly code: number;
  readonly data: unknown;
  /** The HTTP status that the error arrived with. */
  readonly status: number | undefined;
  /** Seconds to wait before trying again. */
  readonly retryAfter: number | undefined;
  /** Set by the client. An agent that lets such an error escape has failed; its caller is not shown it. */
  declare remote?: true;

  constructor(kindOrCode: ErrorKind | number, message?: string, options: A2AErrorOptions = {}) {
    const byCode = typeof kindOrCode === "number";
    const kind = byCode ? (findErrorKind(({ code }) => code === kindOrCode) ?? "ServerError") : kindOrCode;
    if (!Object.hasOwn(errorTable, kind)) throw new TypeError(`Unknown kind of A2AError: ${kind}`);
    super(message ?? errorTable[kind].message, options);
    this.kind = kind;
    this.code = byCode ? kindOrCode : (options.code ?? errorTable[kind].code);
    this.data = options.data;
    this.status = options.status;
    this.retryAfter = options.retryAfter;
    Object.defineProperty(this, brand, { value: true });
  }

  /** Keeps `instanceof` true when an application holds two copies of this package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must match its own instances only
    if (this !== A2AError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && brand in value;
  }
}

/** An InvalidParams error that names a field, in its message and as a `google.rpc.BadRequest`. */
export function invalidParams(field: string, problem: string): A2AError {
  const fieldViolations = [{ field, description: problem }];
  return new A2AError("InvalidParams", `Invalid parameters: ${field} ${problem}`, {
    data: [{ "@type": "type.googleapis.com/google.rpc.BadRequest", fieldViolations }],
  });
}
