// The one source of the protocol's types and validators. Importing this entry loads TypeBox.
export * from "./card.ts";
export * from "./message.ts";
export * from "./push.ts";
export * from "./requests.ts";
export * from "./security.ts";
export * from "./task.ts";
