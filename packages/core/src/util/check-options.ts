/** What an option must be, as far as a mistake there would otherwise pass unseen. */
type Shape = "flag" | "list" | "any";

/** Every option of a type, so that the compiler keeps the two alike. */
export type Shapes<Options> = Record<keyof Options, Shape>;

/** Runtimes strip types without checking them, and a misspelt guard would leave an agent open. */
export function checkOptions(what: string, given: object, shapes: Record<string, Shape>): void {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(shapes, name)) {
      throw new TypeError(`${what} has no option "${name}". It takes ${Object.keys(shapes).join(", ")}.`);
    }
    if (value === undefined) continue;
    if (shapes[name] === "flag" && typeof value !== "boolean") {
      throw new TypeError(`${name} of ${what} must be true or false.`);
    }
    if (shapes[name] === "list" && !Array.isArray(value))
      throw new TypeError(`${name} of ${what} must be a list.`);
  }
}
