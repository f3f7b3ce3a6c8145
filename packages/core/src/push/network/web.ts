// What `#webhook-platform` is on a runtime that has only `fetch`.
import type { Resolve } from "../options.ts";
import type { AddressGuard } from "./address-guard.ts";
import { fetchSender } from "./fetch-sender.ts";
import type { Sender } from "./sender.ts";

export const platformResolve: Resolve | undefined = undefined;

export const platformSender = async (guard: AddressGuard): Promise<Sender> => fetchSender(guard);
