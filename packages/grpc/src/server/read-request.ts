import type { Limits } from "@a2a/core";
import { A2AError } from "@a2a/protocol";
import type { DescMessage, Message } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { fromMessage } from "../wire/codec.ts";
import { byteLimit } from "../wire/methods.ts";

/** What stops Connect's reading. A level of JSON is up to three of protobuf: Struct, map entry and Value. */
export function readOptions({ bodyBytes, jsonDepth }: Limits) {
  return {
    readMaxBytes: byteLimit(bodyBytes),
    binaryOptions: { recursionLimit: 3 * jsonDepth, readUnknownFields: false },
    jsonOptions: { recursionLimit: 3 * jsonDepth },
  };
}

function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit < 1 || Object.values(value).some((inner) => nestsDeeperThan(inner, limit - 1));
}

const tooDeep = ({ jsonDepth }: Limits): A2AError =>
  new A2AError("InvalidRequest", `The request nests deeper than the limit of ${jsonDepth} levels.`);

function whyUnreadable(error: unknown, limits: Limits): A2AError {
  const { code, rawMessage } = ConnectError.from(error);
  if (code === Code.ResourceExhausted) {
    return new A2AError(
      "PayloadTooLarge",
      `The request is larger than the limit of ${limits.bodyBytes} bytes.`,
    );
  }
  if (rawMessage.includes("maximum recursion depth")) return tooDeep(limits);
  return new A2AError("ParseError", `The request could not be read: ${rawMessage}`, { cause: error });
}

/** Reads the one message of a call as A2A 1.0 JSON, within the handler's limits. */
export async function readRequest(
  schema: DescMessage,
  messages: AsyncIterable<Message>,
  limits: Limits,
): Promise<unknown> {
  const requests: unknown[] = [];
  try {
    for await (const message of messages) if (requests.push(fromMessage(schema, message)) > 1) break;
  } catch (error) {
    throw whyUnreadable(error, limits);
  }
  if (requests.length !== 1) throw new A2AError("InvalidRequest", "A call takes exactly one message.");
  if (nestsDeeperThan(requests[0], limits.jsonDepth)) throw tooDeep(limits);
  return requests[0];
}
