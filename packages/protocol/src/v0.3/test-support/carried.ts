import * as schemas from "../../schemas/index.ts";

// Everything that 0.3 has no place for, stated once. The README lists the same.

const without = (value, ...names) =>
  Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));

const losses = [
  [
    schemas.Part,
    (part) => {
      if ("raw" in part || "url" in part) return part;
      // Data that is no object shares the metadata with a flag, so empty metadata reads as none.
      const boxed =
        "data" in part && (typeof part.data !== "object" || !part.data || Array.isArray(part.data));
      const empty = boxed && Object.keys(part.metadata ?? {}).length === 0;
      return without(part, "filename", "mediaType", empty && "metadata");
    },
  ],
  [schemas.Message, (message, proto) => without(message, proto && "referenceTaskIds")],
  [schemas.ListTasksResponse, ({ tasks }) => ({ tasks, nextPageToken: "", pageSize: 0, totalSize: 0 })],
  [
    schemas.ListTaskPushNotificationConfigsResponse,
    (page, proto) => without(page, !proto && "nextPageToken"),
  ],
  [
    schemas.SendMessageConfiguration,
    (given) => ({
      acceptedOutputModes: [],
      ...without(given, !given.returnImmediately && "returnImmediately"),
      taskPushNotificationConfig:
        given.taskPushNotificationConfig && without(given.taskPushNotificationConfig, "taskId"),
    }),
  ],
  [schemas.SendMessageRequest, (request) => ({ configuration: { acceptedOutputModes: [] }, ...request })],
  [schemas.OAuthFlows, (flows) => without(flows, "deviceCode")],
  [schemas.AuthorizationCodeOAuthFlow, (flow) => without(flow, "pkceRequired")],
  [schemas.StringList, ({ list = [] }) => ({ list })],
  [schemas.AgentCard, (card) => without(card, "signatures")],
];

/** What is left of a 1.0 value after a trip through 0.3. */
export function carried(schema, value, proto = false) {
  const inner = (innerSchema, innerValue) => carried(innerSchema, innerValue, proto);
  if (schema.items) return value.map((item) => inner(schema.items, item));
  const [entrySchema] = Object.values(schema.patternProperties ?? {});
  if (!schema.properties && !entrySchema) return value;
  const entries = Object.entries(entrySchema ? value : without(value, "tenant"));
  const kept = Object.fromEntries(
    entries.map(([name, field]) => [name, inner(entrySchema ?? schema.properties[name], field)]),
  );
  return losses.find(([known]) => known.properties === schema.properties)?.[1](kept, proto) ?? kept;
}
