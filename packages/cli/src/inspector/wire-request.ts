import type { ConnectionFlags } from "../connection.ts";
import { escapeText } from "../util/escape.ts";
import type { WireRequest } from "./api.ts";

/** Linux refuses a longer argument than 128 KiB. */
const LONGEST_ARGUMENT_BYTES = 100_000;

/** Text that may end in a secret, for which a shell variable stands. */
type Masked = [text: string, variable?: string];

/** The client puts a secret last: `Bearer secret`, `name=secret`, or alone. */
function mask(
  value: string,
  { token, apiKey }: ConnectionFlags,
  encode = (secret: string) => secret,
): Masked {
  for (const [secret, variable] of [
    [token, "A2A_TOKEN"],
    [apiKey, "A2A_API_KEY"],
  ]) {
    const written = secret && encode(secret);
    if (!written || !value.endsWith(written)) continue;
    const before = value.slice(0, -written.length);
    if (/(^|[ =])$/.test(before)) return [before, variable];
  }
  return [value];
}

function maskHeader(name: string, value: string, flags: ConnectionFlags): Masked {
  const given = flags.header?.some(([typed]) => typed.toLowerCase() === name);
  return given ? ["", `HEADER_${name.toUpperCase().replace(/\W/g, "_")}`] : mask(value, flags);
}

const inQuery = (secret: string): string => `${new URLSearchParams({ "": secret })}`.slice(1);
const show = ([text, variable]: Masked): string => (variable ? `${text}$${variable}` : text);
const quote = ([text, variable]: Masked): string =>
  `'${escapeText(text).replaceAll("'", "'\\''")}'${variable ? `"$${variable}"` : ""}`;

/** Describes a request for the page, and words it as a command for a POSIX shell. */
export function describeRequest(url: string, init: RequestInit, flags: ConnectionFlags): WireRequest {
  const method = init.method ?? "GET";
  const body = typeof init.body === "string" ? init.body : undefined;
  const target = mask(new URL(url).href, flags, inQuery);
  const headers = [...new Headers(init.headers)].map(
    ([name, value]) => [name, maskHeader(name, value, flags)] as const,
  );

  const lines = [
    `curl -gN -X ${method} ${quote(target)}`,
    ...headers.map(([name, [text, variable]]) => `-H ${quote([`${name}: ${text}`, variable])}`),
  ];
  if (body && Buffer.byteLength(body) > LONGEST_ARGUMENT_BYTES) {
    lines.unshift(`printf %s ${quote([body])} |`);
    lines.push("--data-binary @-");
  } else if (body) lines.push(`--data-raw ${quote([body])}`);

  return {
    method,
    url: show(target),
    headers: headers.map(([name, value]) => [name, show(value)]),
    body,
    curl: lines.join(" \\\n  "),
  };
}
