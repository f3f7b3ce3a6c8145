import { platformResolve, platformSender } from "#webhook-platform";
import type { PushSettings } from "../options.ts";
import { AddressGuard } from "./address-guard.ts";
import { fetchSender } from "./fetch-sender.ts";
import type { Sender } from "./sender.ts";

export const guardFor = ({ allow, resolve }: PushSettings): AddressGuard =>
  new AddressGuard(allow, resolve ?? platformResolve);

export const senderFor = async (settings: PushSettings): Promise<Sender> =>
  settings.fetch ? fetchSender(guardFor(settings), settings.fetch) : platformSender(guardFor(settings));
