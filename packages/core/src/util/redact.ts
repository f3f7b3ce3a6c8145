const MAX_CAUSES = 5;

/**
 * A copy of an error that is safe to log: its name, code, message, stack and causes, without these
 * secrets. Other properties are left behind, because HTTP clients put the whole request in them.
 */
export function redacted(error: unknown, secrets: readonly (string | undefined)[], depth = 0): Error {
  const spellings = secrets.flatMap((secret) =>
    secret ? [secret, encodeURIComponent(secret.toWellFormed())] : [],
  );
  const clean = (text: string): string =>
    spellings.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
  if (!(error instanceof Error)) return new Error(clean(typeof error === "string" ? error : "Unknown error"));

  const hasCause = error.cause !== undefined && depth < MAX_CAUSES;
  const copy = new Error(
    clean(error.message),
    hasCause ? { cause: redacted(error.cause, secrets, depth + 1) } : {},
  );
  copy.name = error.name;
  copy.stack = error.stack && clean(error.stack);
  const { code } = error as { code?: unknown };
  return typeof code === "string" ? Object.assign(copy, { code: clean(code) }) : copy;
}
