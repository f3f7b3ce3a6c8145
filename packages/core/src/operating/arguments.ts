import type { User } from "../agent/turn.ts";
import { ownerOf } from "../call/owner.ts";
import type { StoreAdmin } from "../store/admin.ts";
import type { TaskStore } from "../store/contract.ts";

export const STORED_BYTES = "limits.storedBytesPerOwner";

/** Throws, in the name of what needs it, if the store has no `admin`. */
export function adminOf(store: TaskStore, what: string): StoreAdmin {
  if (typeof store.admin?.search === "function") return store.admin;
  throw new TypeError(`${what} needs a store that has \`admin\`, and this one has none.`);
}

/** A user without a realm would match nobody, and so look like one who has nothing. */
export function ownerNamed(what: string, user: Pick<User, "id" | "realm">): string {
  if (typeof user?.id === "string" && user.id && typeof user.realm === "string") return ownerOf(user);
  throw new TypeError(
    `The user of ${what} needs an id and a realm, as turn.user and handler.tasks give them. The realm is the auth scheme's \`realm\`, or else its issuer or name.`,
  );
}

export function checkStrings(what: string, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined && typeof value !== "string")
      throw new TypeError(`${name} of ${what} must be a string.`);
  }
}
