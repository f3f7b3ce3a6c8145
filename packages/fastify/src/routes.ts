import type { Handler } from "@a2a/core";
import { prefixMatching } from "@a2a/core/adapter";
import { NodeRequest } from "@a2a/core/node";
import type { FastifyInstance, FastifySchema, RouteOptions } from "fastify";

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
  const constraints = { [addConstraint(app, handler)]: "served" };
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
      constraints,
      exposeHeadRoute: false,
      prefixTrailingSlash: "no-slash",
      // Keeps the routes out of the application's OpenAPI document.
      schema: { hide: true } as FastifySchema,
    });
  }
}

function addConstraint(app: FastifyInstance, handler: Handler): string {
  let count = 0;
  while (app.hasConstraintStrategy(`a2a${count}`)) count++;
  const name = `a2a${count}`;
  app.addConstraintStrategy({
    name,
    storage() {
      const routes = new Map();
      return { get: (key) => routes.get(key) ?? null, set: (key, value) => routes.set(key, value) };
    },
    deriveConstraint(raw) {
      const request = new NodeRequest(raw, { origin: "http://localhost" });
      return handler.serves(request, prefixMatching(app.prefix, request.url)) ? "served" : "";
    },
  });
  return name;
}

function toRouteUrls(path: string): string[] {
  // The wildcard catches what the router will not give to a parameter, such as a long tenant.
  if (path === "/") return ["/", "/*"];
  const segments = decodeURI(path)
    .split("/")
    .map((segment, index) => (segment.includes("{") ? `:a2a${index}` : segment.replaceAll(":", "::")));
  return [segments.join("/").replace(/\/$/, "/*")];
}
