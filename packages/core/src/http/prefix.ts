import { splitUrl } from "./router.ts";

/**
 * The start of a URL's path that a framework matched with `pattern`, such as `/orgs/:org/*`. It is
 * cut from the URL by counting segments, so it keeps the caller's own spelling and escapes.
 */
export function prefixMatching(pattern: string, url: string): string {
  if (pattern === "" || pattern === "/*") return "";
  // A parameter's regular expression, in braces or brackets, may hold a slash.
  const segments = pattern.replace(/\{.*?\}(?=\/|$)|\(.*?\)|\/?\*?$/g, "").split("/").length;
  return splitUrl(url).pathname.split("/", segments).join("/");
}
