// Turns the TypeBox schemas into plain modules, so that validation needs neither TypeBox nor `eval`.
import { mkdirSync, writeFileSync } from "node:fs";
import type { TSchema } from "@sinclair/typebox";
import * as exported from "../src/schemas/index.ts";

const schemas: Record<string, TSchema> = exported;
const literal = JSON.stringify;
const call = (name: string, ...args: unknown[]): string => `/* @__PURE__ */ ${name}(${args.join(", ")})`;

// `Type.Optional` copies a schema, so a named one is recognised by its JSON.
const names = new Map(Object.entries(schemas).map(([name, schema]) => [literal(schema), name]));
const declarations = new Map<string, string>();

function declare(name: string, schema: TSchema): string {
  if (!declarations.has(name)) {
    const type = `Reader<Static<typeof schemas.${name}>>`;
    const reader = expressionFor(schema);
    declarations.set(name, `export const read${name} = ${reader} as ${type};`);
  }
  return `read${name}`;
}

function referenceTo(schema: TSchema): string {
  const name = names.get(literal(schema));
  return name ? declare(name, schema) : expressionFor(schema);
}

function fieldsOf(schema: TSchema): string {
  const choices: string[] = schema.oneOf?.flatMap((choice: TSchema) => choice.required) ?? [];
  const fields = Object.entries<TSchema>(schema.properties).map(([name, field]) => {
    const unlessChoice = schema.required?.includes(name) ? "required" : "optional";
    const presence = choices.includes(name) ? "oneOf" : unlessChoice;
    const fallback = "whenOmitted" in field ? `, ${literal(field.whenOmitted)}` : "";
    return `\n  [${literal(name)}, ${referenceTo(field)}, ${literal(presence)}${fallback}],`;
  });
  return `[${fields.join("")}\n]`;
}

function expressionFor(schema: TSchema): string {
  if (schema.protoNumbers) {
    const legal = literal(schema.anyOf.map((member: TSchema) => member.const));
    const byNumber = literal(schema.protoNumbers);
    return legal === byNumber
      ? call("scalar.enumeration", legal)
      : call("scalar.enumeration", legal, byNumber);
  }
  if (schema.contentEncoding === "base64") return "scalar.bytes";
  if (schema.protoType === "timestamp") return "scalar.timestamp";
  switch (schema.type) {
    case undefined:
      return "scalar.anything";
    case "string":
      return schema.minLength ? "scalar.nonEmptyString" : "scalar.string";
    case "boolean":
      return "scalar.boolean";
    case "integer":
      return call("scalar.integer", schema.minimum, schema.maximum);
    case "array":
      return call("array", referenceTo(schema.items), schema.minItems ?? 0);
    case "object": {
      if (schema.properties) return call("object", fieldsOf(schema));
      const [values] = Object.values<TSchema>(schema.patternProperties);
      return values?.type ? call("map", referenceTo(values)) : "scalar.struct";
    }
    default:
      throw new Error(`No validator for ${literal(schema)}`);
  }
}

for (const [name, schema] of Object.entries(schemas)) declare(name, schema);

const folder = new URL("../src/validation/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("readers.ts", folder),
  `// Emitted from src/schemas by scripts/emit-validators.ts.
import type { Static } from "@sinclair/typebox";
import type * as schemas from "../../schemas/index.ts";
import { array, map, object } from "../containers.ts";
import type { Reader } from "../reader.ts";
import * as scalar from "../scalars.ts";

${[...declarations.values()].join("\n")}
`,
);
