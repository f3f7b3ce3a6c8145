import { A2AError } from "@a2a/protocol";
import { redacted } from "../util/redact.ts";
import { type AuthRequest, type Identified, invalidCredentials } from "./scheme.ts";

/** Gives the user whose secret this is, or nothing. If it throws, the caller gets a 503. */
export type Verify = (secret: string, request: AuthRequest) => Identified | Promise<Identified>;

/** Secrets by user id. A user has several while one replaces another. */
export type SecretTable = Readonly<Record<string, string | readonly string[]>>;

/** Takes as long wherever the two differ. */
function matches(presented: string, secret: string): boolean {
  let difference = presented.length ^ secret.length;
  for (let index = 0; index < secret.length; index++) {
    difference |= presented.charCodeAt(index % presented.length) ^ secret.charCodeAt(index);
  }
  return difference === 0;
}

function lookUpIn(table: SecretTable, option: string): Verify {
  if (typeof table !== "object" || Array.isArray(table)) {
    throw new TypeError(`${option} must be an object that gives each user id its secret.`);
  }
  const users = new Map<string, string>();
  for (const [id, secrets] of Object.entries(table)) {
    for (const secret of [secrets].flat()) {
      // No id is named, in case the table was written the other way round.
      if (!id || typeof secret !== "string" || !secret) {
        throw new TypeError(`${option} has an empty id or secret. Is an environment variable missing?`);
      }
      if ((users.get(secret) ?? id) !== id) throw new TypeError(`${option} gives two users the same secret.`);
      users.set(secret, id);
    }
  }
  return (presented) => {
    let found: string | undefined;
    for (const [secret, id] of users) if (matches(presented, secret)) found = id;
    return found !== undefined && { id: found };
  };
}

/** The check of a scheme that is given either a table or a function. `option` names the table. */
export function verifierOf(
  option: string,
  table: SecretTable | undefined,
  { verify, scopes }: { verify?: Verify; scopes?: readonly string[] },
): Verify {
  if (table && scopes?.length) {
    throw new TypeError(`The users of ${option} have no scopes, so all would be refused. Use verify.`);
  }
  if (table && !verify) return lookUpIn(table, option);
  if (typeof verify === "function" && !table) return verify;
  throw new TypeError(`Give either ${option} or verify.`);
}

/** Checks a secret if there is one, and keeps it out of any error. */
export async function checkSecret(
  secret: string | null | undefined,
  verify: Verify,
  request: AuthRequest,
): Promise<Identified> {
  if (!secret) return undefined;
  let user: Identified;
  try {
    user = await verify(secret, request);
  } catch (error) {
    throw error instanceof A2AError ? error : redacted(error, [secret]);
  }
  if (!user) throw invalidCredentials();
  return user;
}
