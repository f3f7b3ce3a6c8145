import { isObject } from "../validation/reader.ts";

export type Fields = Record<string, unknown>;

/** Translates an object, and leaves anything else for the validator to report. */
export function ifObject(value: unknown, translate: (fields: Fields) => unknown): unknown {
  return isObject(value) ? translate(value) : value;
}

/** Translates each item of a list, and leaves anything else for the validator to report. */
export function ifList(value: unknown, translate: (item: unknown) => unknown): unknown {
  return Array.isArray(value) ? value.map((item) => translate(item)) : value;
}

export function mapValues<T>(record: Record<string, T>, translate: (value: T) => unknown): Fields {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, translate(value)]));
}

/** A field under either of ProtoJSON's names for it, with null read as absent. */
export function field(fields: Fields, name: string): unknown {
  return fields[name] ?? fields[name.replace(/[A-Z]/g, "_$&").toLowerCase()] ?? undefined;
}
