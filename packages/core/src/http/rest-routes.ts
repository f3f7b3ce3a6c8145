import type { Operation } from "@a2a/protocol";
import type { ServerVersion } from "@a2a/protocol/wire";
import { knownVersions } from "../versions.ts";

export interface RestMatch {
  operation: Operation;
  version: ServerVersion;
  /** The path's variables, still percent-encoded. */
  variables: Record<string, string>;
}

// Every known version is routed, so that one that is turned off is answered with VersionNotSupported.
const routes = Object.values(knownVersions).flatMap((version) =>
  version.routes.map((route) => ({
    ...route,
    version,
    pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
  })),
);

/** The path of every route, with its `{variables}`. */
export const restPaths: readonly string[] = [...new Set(routes.map(({ path }) => path))];

/** Finds the route of a path below the agent's. With no method given, any will do. */
export function matchRest(path: string, method?: string): RestMatch | undefined {
  for (const route of routes) {
    const found = (method === undefined || route.method === method) && route.pattern.exec(path);
    if (found) return { operation: route.operation, version: route.version, variables: { ...found.groups } };
  }
  return undefined;
}
