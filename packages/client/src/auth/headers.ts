/** Headers with names in lower case. A bad one is refused by name alone, as its value may be a secret. */
export function checkedHeaders(given: HeadersInit | undefined): Record<string, string> {
  const checked: Record<string, string> = {};
  if (!given) return checked;
  for (const [name, value] of Symbol.iterator in given ? given : Object.entries(given)) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~\x80-\xff]/.test(value)) {
      throw new TypeError(`The header ${JSON.stringify(name)} has a character that HTTP does not allow`);
    }
    checked[name.toLowerCase()] = value;
  }
  return checked;
}
