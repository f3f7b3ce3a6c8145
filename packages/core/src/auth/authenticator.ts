import type { A2AError, AgentCard, SecurityRequirement, SecurityScheme } from "@a2a/protocol";
import type { User } from "../agent/turn.ts";
import type { ErrorHandler } from "../failures.ts";
import { isHeaderToken } from "../util/header-syntax.ts";
import { Lazy } from "../util/lazy.ts";
import type { Identifier } from "./identifier.ts";
import { type Authenticate, type AuthRequest, type AuthScheme, assertScopeNames } from "./scheme.ts";
import { assertCalled } from "./scheme-maker.ts";

function resolveSchemes(given: readonly (AuthScheme | Authenticate)[]): AuthScheme[] {
  if (!Array.isArray(given) || given.length === 0) {
    throw new TypeError("auth must list at least one scheme. Leave it out for an agent that is open to all.");
  }
  const names = new Set<string>();
  return given.map((entry: AuthScheme | Authenticate) => {
    assertCalled(entry);
    const scheme: AuthScheme = typeof entry === "function" ? { name: "custom", authenticate: entry } : entry;
    if (!scheme?.name || typeof scheme.authenticate !== "function") {
      throw new TypeError("Each entry of auth must be a function, or have a name and authenticate.");
    }
    for (const name of new Set([scheme.name, ...Object.keys(scheme.securitySchemes ?? {})])) {
      if (names.has(name))
        throw new TypeError(`Two auth schemes are named "${name}". Give each its own name.`);
      names.add(name);
    }
    if (!isHeaderToken(scheme.challenge ?? "none")) {
      throw new TypeError(`The challenge of "${scheme.name}" must be one word, without quotes.`);
    }
    assertScopeNames(scheme.name, scheme.scopes);
    return scheme;
  });
}

/** Enforces a handler's schemes, and says on the card and in challenges what they are. */
export class Authenticator {
  readonly #schemes: AuthScheme[];
  readonly #allowAnonymous: boolean;
  readonly #identifier: Lazy<Identifier>;
  /** The parameters of the Bearer challenge that goes with a refusal, as RFC 6750 has them. */
  readonly #bearerProblems = new WeakMap<A2AError, string>();

  /** With `ofSkills`, the schemes that skills name, each user is given its `securitySchemes`. */
  constructor(
    schemes: readonly (AuthScheme | Authenticate)[],
    allowAnonymous: boolean,
    report: ErrorHandler,
    ofSkills?: ReadonlySet<string>,
  ) {
    this.#schemes = resolveSchemes(schemes);
    this.#allowAnonymous = allowAnonymous;
    const options = {
      schemes: this.#schemes,
      allowAnonymous,
      report,
      ofSkills,
      bearerProblems: this.#bearerProblems,
    };
    this.#identifier = new Lazy(async () => new (await import("./identifier.ts")).Identifier(options));
  }

  get cardFields(): Pick<AgentCard, "securitySchemes" | "securityRequirements"> {
    const declared: [string, SecurityScheme][] = [];
    const securityRequirements: SecurityRequirement[] = [];
    for (const { securitySchemes = {}, scopes = [], securityRequirements: own } of this.#schemes) {
      declared.push(...Object.entries(securitySchemes));
      const each = Object.keys(securitySchemes).map((name) => ({
        schemes: { [name]: { list: [...scopes] } },
      }));
      securityRequirements.push(...(own ?? each));
    }
    if (declared.length === 0) return {};
    if (this.#allowAnonymous) securityRequirements.push({ schemes: {} });
    return { securitySchemes: Object.fromEntries(declared), securityRequirements };
  }

  /** The first user that a scheme finds. Nobody only if that is allowed and no credentials were refused. */
  authenticate(request: AuthRequest): Promise<User | undefined> {
    return this.#identifier.use((identifier) => identifier.identify(request));
  }

  /** The `WWW-Authenticate` that goes with an error, if any does. */
  challengeFor(error: A2AError): string | undefined {
    const problem = this.#bearerProblems.get(error);
    if (error.kind !== "Unauthenticated") return problem && `Bearer ${problem}`;
    const offered = new Set(this.#schemes.flatMap(({ challenge }) => challenge ?? []));
    const parameters = (name: string): string => (name === "Bearer" && problem ? `, ${problem}` : "");
    return [...offered].map((name) => `${name} realm="a2a"${parameters(name)}`).join(", ") || undefined;
  }
}
