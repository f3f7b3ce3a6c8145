import * as fc from "fast-check";

export const seeded = { seed: 20_250_409, numRuns: 100 };

/** What the other end of a connection would parse. */
export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

const text = fc.string({ unit: fc.constantFrom(...'aZ0 -/:é😀\n"\\'), minLength: 1, maxLength: 6 });
// TypeBox leaves the value unchecked when its key has a line break.
const key = text.filter((name) => !name.includes("\n"));
const json = fc.jsonValue({ maxDepth: 2 }).map(overTheWire);
const base64 = fc.uint8Array({ maxLength: 8 }).map((bytes) => Buffer.from(bytes).toString("base64"));
const time = fc.integer({ min: 0, max: 4e12 }).map((ms) => new Date(ms).toISOString());

function objectOf({ properties, required = [], oneOf = [{ required: [] }] }) {
  const choices = oneOf.flatMap((choice) => choice.required);
  const withChoice = ({ required: chosen }) => {
    const names = Object.keys(properties).filter((name) => !choices.includes(name) || chosen.includes(name));
    const model = Object.fromEntries(names.map((name) => [name, arbitraryFor(properties[name])]));
    return fc.record(model, { requiredKeys: [...required, ...chosen] });
  };
  return fc.oneof(...oneOf.map(withChoice));
}

/** Any value that a TypeBox schema of this package allows, in its clean form. */
export function validValue(schema) {
  return arbitraryFor(schema).map(overTheWire);
}

function arbitraryFor(schema) {
  if (schema.anyOf) return fc.constantFrom(...schema.anyOf.map((member) => member.const));
  if (schema.contentEncoding) return base64;
  if (schema.protoType) return time;
  if (schema.properties) return objectOf(schema);
  switch (schema.type) {
    case "string":
      return text;
    case "boolean":
      return fc.boolean();
    case "integer":
      return fc.integer({ min: schema.minimum, max: schema.maximum });
    case "array":
      return fc.array(arbitraryFor(schema.items), { minLength: schema.minItems ?? 0, maxLength: 2 });
    case "object":
      return fc.dictionary(key, arbitraryFor(Object.values(schema.patternProperties)[0]), { maxKeys: 2 });
    default:
      return json;
  }
}

/** Every way to reach a value inside `value`, as lists of keys. */
function pathsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])]);
}

/** Values from `arbitrary` with one thing inside replaced by `replacement`, or removed by undefined. */
export function damaged(arbitrary, replacement = fc.option(json, { nil: undefined })) {
  return fc.tuple(arbitrary, fc.nat(), replacement).map(([original, choice, junk]) => {
    const value = overTheWire(original);
    const paths = pathsOf(value);
    if (paths.length === 0) return value;
    const path = paths[choice % paths.length];
    const parent = path.slice(0, -1).reduce((inner, key) => inner[key], value);
    parent[path.at(-1)] = junk;
    return overTheWire(value);
  });
}
