import { isObject, type Reader, Violation } from "./reader.ts";

export const anything: Reader<unknown> = (value) => value;

export const string: Reader<string> = (value) => {
  if (typeof value !== "string") throw new Violation("must be a string");
  return value;
};

export const nonEmptyString: Reader<string> = (value, lenient) => {
  if (value === "") throw new Violation("must not be empty");
  return string(value, lenient);
};

export const boolean: Reader<boolean> = (value) => {
  if (typeof value !== "boolean") throw new Violation("must be true or false");
  return value;
};

export const struct: Reader<Record<string, unknown>> = (value) => {
  if (!isObject(value)) throw new Violation("must be an object");
  return value;
};

/** ProtoJSON and query strings may quote a number. */
const unquote = (value: unknown): unknown =>
  typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;

export function integer(minimum: number, maximum: number): Reader<number> {
  return (given) => {
    const value = unquote(given) as number;
    if (Number.isInteger(value) && value >= minimum && value <= maximum) return value;
    throw new Violation(`must be an integer from ${minimum} to ${maximum}`);
  };
}

export function enumeration(names: string[], byNumber = names): Reader<string> {
  return (given) => {
    if (names.includes(given as string)) return given as string;
    const value = unquote(given);
    const name = (typeof value === "number" ? byNumber[value] : value) as string;
    if (names.includes(name)) return name;
    throw new Violation(`must be one of ${names.join(", ")}`);
  };
}

/** Takes either base64 alphabet, padded or not, and gives the standard padded form. */
export const bytes: Reader<string> = (value, lenient) => {
  const digits = string(value, lenient).replace(/={1,2}$/, "");
  if (/[^\w+/-]/.test(digits) || digits.length % 4 === 1) throw new Violation("must be base64");
  return digits
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .padEnd(Math.ceil(digits.length / 4) * 4, "=");
};

/** Gives UTC with milliseconds. A time with no offset, as some Python agents write it, is UTC. */
export const timestamp: Reader<string> = (value, lenient) => {
  const text = string(value, lenient);
  const form = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(Z|[+-]\d\d:\d\d)?$/i.exec(text);
  const time = form ? Date.parse(form[1] ? text : `${text}Z`) : Number.NaN;
  // `Date` would take 30 February for a day in March.
  const dayExists = new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10));
  if (dayExists && !Number.isNaN(time)) return new Date(time).toISOString();
  throw new Violation("must be an RFC 3339 time, such as 2025-10-28T10:30:00Z");
};
