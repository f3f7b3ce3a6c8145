import { type Reader, Violation, within } from "./reader.ts";
import { anything, struct } from "./scalars.ts";

export function array(item: Reader<unknown>, minItems = 0): Reader<unknown[]> {
  return (value, lenient) => {
    if (!Array.isArray(value)) throw new Violation("must be a list");
    if (value.length < minItems && !lenient) throw new Violation("must not be empty");
    return value.map((element, index) => {
      try {
        return item(element, lenient);
      } catch (error) {
        throw within(`[${index}]`, error);
      }
    });
  };
}

export function map(item: Reader<unknown>): Reader<Record<string, unknown>> {
  // `fromEntries` defines its keys, so `__proto__` stays plain data.
  return (value, lenient) =>
    Object.fromEntries(
      Object.entries(struct(value, lenient)).map(([key, element]) => {
        try {
          return [key, item(element, lenient)];
        } catch (error) {
          throw within(`[${JSON.stringify(key)}]`, error);
        }
      }),
    );
}

type Presence = "required" | "optional" | "oneOf";
type Field = [name: string, read: Reader<unknown>, presence: Presence, whenOmitted?: unknown];

export function object<T>(definitions: Field[]): Reader<T> {
  const fields = definitions.map(([name, read, presence, whenOmitted]) => {
    const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return { name, alias: snakeCase === name ? undefined : snakeCase, read, presence, whenOmitted };
  });
  const choices = fields.filter((field) => field.presence === "oneOf");
  const nullableChoice = choices.find((field) => field.read === anything)?.name;

  return (value, lenient) => {
    const input = struct(value, lenient);
    const output: Record<string, unknown> = {};
    let chosen = 0;
    for (const { name, alias, read, presence, whenOmitted } of fields) {
      const given = input[name] ?? (alias && input[alias]) ?? undefined;
      const empty = given === undefined || given === "";
      try {
        if (empty && lenient && whenOmitted !== undefined) output[name] = structuredClone(whenOmitted);
        else if (given === undefined) {
          if (presence === "required") throw new Violation("is required");
        } else if (!empty || presence !== "optional") {
          output[name] = read(given, lenient);
          if (presence === "oneOf") chosen++;
        }
      } catch (error) {
        throw within(`.${name}`, error);
      }
    }
    if (choices.length === 0 || chosen === 1) return output as T;
    // Peers write null for absent fields, so `data: null` is content only when nothing else is.
    if (chosen === 0 && nullableChoice && input[nullableChoice] === null) {
      return { [nullableChoice]: null, ...output } as T;
    }
    throw new Violation(`must have exactly one of ${choices.map((field) => field.name).join(", ")}`);
  };
}
