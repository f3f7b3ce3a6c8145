import { A2AError, type SecurityScheme } from "@a2a/protocol";
import type { User } from "../agent/turn.ts";
import type { ErrorHandler } from "../failures.ts";
import { type Authenticate, type AuthRequest, type AuthScheme, MissingScopes } from "./scheme.ts";

/** Of several refusals, the one that best explains why the caller did not get in comes last. */
const RANKED = ["Unauthenticated", "PermissionDenied"];
const rank = ({ kind }: A2AError): number => (RANKED.includes(kind) ? RANKED.indexOf(kind) : RANKED.length);

function credentialOf({
  apiKeySecurityScheme: key,
  httpAuthSecurityScheme: http,
  ...other
}: SecurityScheme): string {
  if (key)
    return `an API key in the ${key.location === "query" ? "query parameter" : key.location} ${key.name}`;
  if (other.mtlsSecurityScheme) return "a client certificate";
  return http && !/^bearer$/i.test(http.scheme) ? `${http.scheme} authentication` : "a bearer token";
}

/** What a caller who sent no credentials is told. It says no more than the card does. */
function whatIsNeeded(schemes: AuthScheme[]): string {
  const declared = schemes.flatMap(({ securitySchemes = {} }) => Object.values(securitySchemes));
  const choices = [...new Set(declared.map(credentialOf))].join(", or ");
  return `This agent needs credentials, and found none${choices && `. Send ${choices}`}.`;
}

/** What a scheme goes by in security requirements. */
const namesOf = ({ name, securitySchemes }: AuthScheme): string[] =>
  securitySchemes ? Object.keys(securitySchemes) : [name];

function schemesMet(scheme: AuthScheme, { securitySchemes, scopes }: User): User["securitySchemes"] {
  const held = Array.isArray(scopes) ? scopes : [];
  return securitySchemes ?? Object.fromEntries(namesOf(scheme).map((name) => [name, held]));
}

interface IdentifierOptions {
  schemes: AuthScheme[];
  allowAnonymous: boolean;
  report: ErrorHandler;
  ofSkills: ReadonlySet<string> | undefined;
  /** Is given the Bearer problem of each refusal that has one. */
  bearerProblems: WeakMap<A2AError, string>;
}

/** Tries a handler's schemes in order. */
export class Identifier {
  readonly #options: IdentifierOptions;
  readonly #whatIsNeeded: string;

  constructor(options: IdentifierOptions) {
    this.#options = options;
    this.#whatIsNeeded = whatIsNeeded(options.schemes);
  }

  async identify(request: AuthRequest): Promise<User | undefined> {
    let refusal: A2AError | undefined;
    for (const scheme of this.#options.schemes) {
      const outcome = await this.#attempt(scheme, request);
      if (!outcome) continue;
      if (!(outcome instanceof A2AError))
        return this.#options.ofSkills ? this.#withSchemes(outcome, scheme, request) : outcome;
      if (!refusal || rank(outcome) > rank(refusal)) refusal = outcome;
    }
    if (refusal) throw refusal;
    if (this.#options.allowAnonymous) return undefined;
    throw new A2AError("Unauthenticated", this.#whatIsNeeded);
  }

  /** A skill may need credentials besides those that name the user. */
  async #withSchemes(user: User, first: AuthScheme, request: AuthRequest): Promise<User> {
    let securitySchemes = schemesMet(first, user);
    for (const scheme of this.#options.schemes.slice(this.#options.schemes.indexOf(first) + 1)) {
      if (!namesOf(scheme).some((name) => this.#options.ofSkills?.has(name))) continue;
      const outcome = await this.#attempt(scheme, request);
      if (outcome && !(outcome instanceof A2AError))
        securitySchemes = { ...securitySchemes, ...schemesMet(scheme, outcome) };
    }
    return { ...user, securitySchemes };
  }

  async #attempt(scheme: AuthScheme, request: AuthRequest): Promise<User | A2AError | undefined> {
    let found: Awaited<ReturnType<Authenticate>>;
    try {
      found = await scheme.authenticate(request);
    } catch (error) {
      if (error instanceof MissingScopes) return this.#explain(scheme, error, error.problem);
      if (error instanceof A2AError) {
        return error.kind === "Unauthenticated"
          ? this.#explain(scheme, error, 'error="invalid_token"')
          : error;
      }
      // A 401 would have callers throw away credentials that may be good.
      this.#options.report(error, {});
      return new A2AError("Unavailable", "The credentials could not be checked.", { retryAfter: 5 });
    }
    if (!found) return undefined;

    const { id, scopes: held } = found;
    if (typeof id !== "string" || id === "") {
      this.#options.report(
        new TypeError(`The auth scheme "${scheme.name}" must give a user with a non-empty string id.`),
        {},
      );
      return new A2AError("InternalError");
    }
    if (scheme.scopes?.some((scope) => !(Array.isArray(held) && held.includes(scope)))) {
      const denied = new MissingScopes(scheme.scopes);
      return this.#explain(scheme, denied, denied.problem);
    }
    return { ...found, id, realm: scheme.realm ?? scheme.name };
  }

  #explain({ challenge }: AuthScheme, refusal: A2AError, problem: string): A2AError {
    if (challenge === "Bearer") this.#options.bearerProblems.set(refusal, problem);
    return refusal;
  }
}
