import type { IncomingMessage } from "node:http";
import type { Handler } from "@a2a/core";
import { prefixMatching } from "@a2a/core/adapter";
import { NodeRequest } from "@a2a/core/node";
import type { FastifyInstance, FastifySchema, RouteOptions } from "fastify";

const CONSTRAINT = "a2aAgent";
const METHODS = ["GET", "HEAD", "POST", "DELETE", "OPTIONS"];

/** The URLs that agents have taken on each server. The first agent has the card at the origin. */
const takenUrls = new WeakMap<object, Set<string>>();

/**
 * Routes an agent's requests to `options.handler`. Fastify cannot pass a request on from one route to
 * the next, so the routes carry a constraint that only the agent's requests meet. The rest reach the
 * application's parameters, wildcards and 404 as if the agent were not there.
 */
export function addRoutes(
  app: FastifyInstance,
  handler: Handler,
  options: Pick<RouteOptions, "handler" | "errorHandler">,
): void {
  function serves(raw: IncomingMessage): boolean {
    const request = new NodeRequest(raw, { origin: "http://localhost" });
    return handler.serves(request, prefixMatching(app.prefix, request.url));
  }
  if (!app.hasConstraintStrategy(CONSTRAINT)) addStrategy(app);
  const taken = takenUrls.get(app.server) ?? new Set();
  takenUrls.set(app.server, taken);

  for (const url of handler.paths.flatMap(toRouteUrls)) {
    const fullUrl = (app.prefix + url).replace("//", "/").replace(/(?<=.)\/$/, "");
    if (taken.has(fullUrl)) continue;
    taken.add(fullUrl);
    const method = METHODS.filter((name) => !app.hasRoute({ method: name, url: fullUrl }));
    if (method.length === 0) continue;
    app.route({
      ...options,
      method,
      url,
      constraints: { [CONSTRAINT]: serves },
      exposeHeadRoute: false,
      prefixTrailingSlash: "no-slash",
      // Keeps the routes out of the application's OpenAPI document.
      schema: { hide: true } as FastifySchema,
    });
  }
}

/**
 * One strategy serves all agents, since the router is rebuilt for each that is added. It derives the
 * request itself, so that only an agent with a route at the request's URL is asked about it.
 */
function addStrategy(app: FastifyInstance): void {
  app.addConstraintStrategy({
    name: CONSTRAINT,
    deriveConstraint: (raw) => raw,
    storage() {
      const routes = new Map();
      return {
        set: (serves, route) => routes.set(serves, route),
        get(key) {
          if (typeof key === "function") return routes.get(key) ?? null;
          for (const [serves, route] of routes) if (serves(key)) return route;
          return null;
        },
      };
    },
  });
}

function toRouteUrls(path: string): string[] {
  // The wildcard catches what the router will not give to a parameter, such as a long tenant.
  if (path === "/") return ["/", "/*"];
  const segments = decodeURI(path)
    .split("/")
    .map((segment, index) => (segment.includes("{") ? `:a2a${index}` : segment.replaceAll(":", "::")));
  return [segments.join("/").replace(/\/$/, "/*")];
}
