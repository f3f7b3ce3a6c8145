import { Type } from "@sinclair/typebox";
import { Flag, Id, optional, Struct, Text, TextList } from "./fields.ts";
import { SecurityRequirement, SecurityScheme } from "./security.ts";

const LooseText = Type.String({ whenOmitted: "" });
const LooseTextList = Type.Array(Text, { whenOmitted: [] });

/** The schema of the specification's `AgentInterface`. */
export const AgentInterface = Type.Object({
  url: Id,
  protocolBinding: Id,
  protocolVersion: Id,
  tenant: optional(Text),
});

/** The schema of the specification's `AgentProvider`. */
export const AgentProvider = Type.Object({ organization: LooseText, url: LooseText });

/** The schema of the specification's `AgentExtension`. */
export const AgentExtension = Type.Object({
  uri: Id,
  description: optional(Text),
  required: optional(Flag),
  params: optional(Struct),
});

/** The schema of the specification's `AgentCapabilities`. */
export const AgentCapabilities = Type.Object({
  streaming: optional(Flag),
  pushNotifications: optional(Flag),
  extensions: optional(Type.Array(AgentExtension)),
  extendedAgentCard: optional(Flag),
});

/** The schema of the specification's `AgentSkill`. */
export const AgentSkill = Type.Object({
  id: Id,
  name: Text,
  description: LooseText,
  tags: LooseTextList,
  examples: optional(TextList),
  inputModes: optional(TextList),
  outputModes: optional(TextList),
  securityRequirements: optional(Type.Array(SecurityRequirement)),
});

/** The schema of the specification's `AgentCardSignature`. */
export const AgentCardSignature = Type.Object({ protected: Id, signature: Id, header: optional(Struct) });

/** The schema of the specification's `AgentCard`. */
export const AgentCard = Type.Object({
  name: Id,
  description: LooseText,
  version: LooseText,
  supportedInterfaces: Type.Array(AgentInterface),
  provider: optional(AgentProvider),
  documentationUrl: optional(Text),
  iconUrl: optional(Text),
  capabilities: AgentCapabilities,
  securitySchemes: optional(Type.Record(Type.String(), SecurityScheme)),
  securityRequirements: optional(Type.Array(SecurityRequirement)),
  defaultInputModes: LooseTextList,
  defaultOutputModes: LooseTextList,
  skills: Type.Array(AgentSkill, { whenOmitted: [] }),
  signatures: optional(Type.Array(AgentCardSignature)),
});
