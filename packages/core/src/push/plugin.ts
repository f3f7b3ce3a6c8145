import type { Webhooks } from "../service/webhooks.ts";
import { Lazy } from "../util/lazy.ts";
import { type PushOptions, resolvePushOptions } from "./options.ts";
import type { PushHost } from "./push-webhooks.ts";

/** For a handler on which push is configured. It checks the options now, and loads the rest on first use. */
export function pushPlugin(push: true | PushOptions, host: PushHost): Webhooks {
  const settings = resolvePushOptions(push);
  const report = (error: unknown): void => host.report(error, {});
  const webhooks = new Lazy(async () => (await import("./push-webhooks.ts")).pushWebhooks(settings, host));
  let closed = false;

  return {
    ...webhooks.methods("prepare", "assertRoom", "create", "get", "list", "delete"),
    due(key) {
      if (webhooks.loaded) webhooks.loaded.due(key);
      else if (!closed) {
        const begun = webhooks.load().then((loaded) => loaded.due(key), report);
        host.waitUntil?.(begun);
      }
    },
    stayAwake: ({ waitUntil }, key, after) =>
      waitUntil?.(Promise.resolve(after).then(async () => (await webhooks.loading)?.ended(key))),
    check: async () => (closed ? undefined : webhooks.load().then((loaded) => loaded.check(), report)),
    idle: async () => (await webhooks.loading)?.idle(),
    async close(drainMs) {
      closed = true;
      await (await webhooks.loading)?.close(drainMs);
    },
  };
}
