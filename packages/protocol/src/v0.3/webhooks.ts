import type { TaskPushNotificationConfig } from "../types.ts";
import { isObject } from "../validation/reader.ts";
import { type Fields, field, ifObject } from "./fields.ts";
import { defaultWebhookId, type Spelling } from "./syntax.ts";

type Webhook = Partial<TaskPushNotificationConfig>;

/** The inner `PushNotificationConfig`, which is also what a send carries. */
export function encodeWebhook({ id, url, token, authentication: given }: Webhook): Fields {
  const authentication = given && { schemes: [given.scheme], credentials: given.credentials };
  return { id, url, token, authentication };
}

export function encodeTaskWebhook(webhook: Webhook, spelling: Spelling): Fields {
  const { taskId, id = defaultWebhookId } = webhook;
  const pushNotificationConfig = encodeWebhook(webhook);
  if (spelling === "json") return { taskId, pushNotificationConfig };
  return { name: taskId && `tasks/${taskId}/pushNotificationConfigs/${id}`, pushNotificationConfig };
}

/** 1.0 has one scheme where 0.3 lists several, so the first is taken. */
function decodeAuthentication({ schemes, credentials }: Fields): unknown {
  const scheme = Array.isArray(schemes) ? schemes[0] : schemes;
  return scheme || credentials ? { scheme, credentials } : undefined;
}

export function decodeWebhook(value: unknown): unknown {
  return ifObject(value, ({ id, url, token, authentication }) => ({
    id,
    url,
    token,
    authentication: ifObject(authentication, decodeAuthentication),
  }));
}

/** Reads a task's webhook in either spelling, wrapped in `config` or not, or bare as .NET posts it. */
export function decodeTaskWebhook(fields: Fields): Fields {
  const outer = isObject(fields.config) ? fields.config : fields;
  const webhook = decodeWebhook(field(outer, "pushNotificationConfig") ?? outer);
  if (!isObject(webhook)) return { taskId: field(outer, "taskId") };
  const name = typeof outer.name === "string" ? outer.name.replace(/^tasks\//, "") : "";
  const [taskId, id] = name.split("/pushNotificationConfigs/");
  return {
    ...webhook,
    taskId: field(outer, "taskId") ?? taskId,
    id: webhook.id || field(fields, "configId") || id,
  };
}
