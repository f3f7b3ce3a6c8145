import { hostOf, type PushOptions } from "../options.ts";
import { type AddressGuard, refusal } from "./address-guard.ts";
import type { Sender } from "./sender.ts";

/** `fetch` resolves the name again by itself, so a name that changes its answer gets past this. */
export function fetchSender(guard: AddressGuard, send: PushOptions["fetch"] = fetch): Sender {
  return {
    async post({ url, ...init }) {
      if (!(await guard.permits(hostOf(url)))) throw refusal();
      const response = await send(url.href, { ...init, method: "POST", redirect: "manual" });
      response.body?.cancel().catch(() => {});
      return response.status;
    },
  };
}
