/** Gives a numeric option of a store, or throws if it is not a number in range. */
export function numberOption(
  name: string,
  value: number,
  least = 0,
  most = Number.POSITIVE_INFINITY,
): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of ${least} or more`;
  throw new RangeError(`The store option ${name} must be a number ${range}, but is ${String(value)}.`);
}

/** The same for a duration that a timer must be able to wait. */
export function delayOption(name: string, value: number): number {
  return numberOption(name, value, 1, 2 ** 31 - 1);
}
