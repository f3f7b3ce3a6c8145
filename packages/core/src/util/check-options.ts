/** What an option must be, as far as a mistake there would otherwise pass unseen. */
type Shape = "flag" | "list" | "function" | "functions" | "any";

const isFunction = (value: unknown): boolean => typeof value === "function";

const rules: Record<Exclude<Shape, "any">, [fits: (value: unknown) => boolean, wanted: string]> = {
  flag: [(value) => typeof value === "boolean", "true or false"],
  list: [Array.isArray, "a list"],
  function: [isFunction, "a function"],
  functions: [(value) => Array.isArray(value) && [...value].every(isFunction), "a list of functions"],
};

/** Every option of a type, so that the compiler keeps the two alike. */
export type Shapes<Options> = Record<keyof Options, Shape>;

/** Runtimes strip types without checking them, and a misspelt guard would leave an agent open. */
export function checkOptions(what: string, given: object, shapes: Record<string, Shape>): void {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(shapes, name)) {
      throw new TypeError(`${what} has no option "${name}". It takes ${Object.keys(shapes).join(", ")}.`);
    }
    const shape = shapes[name] as Shape;
    if (value === undefined || shape === "any") continue;
    const [fits, wanted] = rules[shape];
    if (!fits(value)) throw new TypeError(`${name} of ${what} must be ${wanted}.`);
  }
}
