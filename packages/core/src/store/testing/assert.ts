const PATIENCE_MS = 20_000;

/** Throws unless the two have the same JSON, whatever the order of their keys. */
export function same(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [print(actual), print(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted.slice(0, 500)}, got ${got.slice(0, 500)}`);
}

/** Like {@link same}, for what a store may take a while to do. */
export async function eventually(read: () => unknown, expected: unknown, what: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  let actual = await read();
  while (print(actual) !== print(expected) && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    actual = await read();
  }
  same(actual, expected, what);
}

function print(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  return JSON.stringify(value, sorted) ?? "undefined";
}
