import { Value } from "@sinclair/typebox/value";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as schemas from "../schemas/index.ts";
import { damaged, seeded, validValue } from "../test-support/arbitraries.ts";
import * as readers from "./generated/readers.ts";
import { validateInput } from "./validate.ts";

const readerNamed = { ...readers };

// TypeBox's own check ignores `oneOf`, base64 and times, so only those may be refused beyond it.
const beyondTypeBox = /must have exactly one of|must be base64|must be an RFC 3339 time/;

describe.each(Object.entries(schemas))("the validator of %s", (name, schema) => {
  const read = (value) => validateInput(readerNamed[`read${name}`], value);

  test("returns a valid value unchanged", () => {
    const property = fc.property(validValue(schema), (value) => {
      expect(Value.Check(schema, value)).toBe(true);
      expect(read(value)).toEqual(value);
    });
    return fc.assert(property, { ...seeded, numRuns: 30 });
  });

  test("agrees with TypeBox about a damaged one", () => {
    const property = fc.property(damaged(validValue(schema)), (value) => {
      let clean;
      try {
        clean = read(value);
      } catch (error) {
        expect(error.kind).toBe("InvalidParams");
        if (Value.Check(schema, value)) expect(error.message).toMatch(beyondTypeBox);
        return;
      }
      expect(Value.Check(schema, clean)).toBe(true);
    });
    return fc.assert(property, seeded);
  });
});
