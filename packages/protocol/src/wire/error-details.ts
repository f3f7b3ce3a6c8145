import { reasonOf } from "../error-table.ts";
import type { A2AError } from "../errors.ts";
import { isObject } from "../validation/reader.ts";

const ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo";

/** One entry of a JSON-RPC error's `data`, or of a `google.rpc.Status`'s `details`. */
export type ErrorDetail = { "@type": string } & Record<string, unknown>;

const isDetail = (value: unknown): value is ErrorDetail =>
  isObject(value) && typeof value["@type"] === "string";

/** The details to send with an error: its ErrorInfo, then its data, wrapped if that has no `@type`. */
export function errorDetails({ kind, data }: A2AError): ErrorDetail[] {
  const wrapped =
    data === undefined ? [] : [{ "@type": "type.googleapis.com/google.protobuf.Value", value: data }];
  const details: ErrorDetail[] = Array.isArray(data) && data.every(isDetail) ? data : wrapped;
  if (details.some((detail) => detail["@type"] === ERROR_INFO)) return details;
  return [{ "@type": ERROR_INFO, reason: reasonOf(kind), domain: "a2a-protocol.org" }, ...details];
}
