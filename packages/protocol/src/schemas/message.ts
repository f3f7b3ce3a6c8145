import { Type } from "@sinclair/typebox";
import { Bytes, exactlyOneOf, LooseId, optional, protoEnum, Struct, Text, TextList } from "./fields.ts";

/** The schema of the specification's `Role`. */
export const Role = protoEnum(["ROLE_USER", "ROLE_AGENT"], "ROLE_UNSPECIFIED");

/** The schema of the specification's `Part`. */
export const Part = Type.Object(
  {
    text: optional(Text),
    raw: optional(Bytes),
    url: optional(Text),
    data: optional(Type.Unknown()),
    filename: optional(Text),
    mediaType: optional(Text),
    metadata: optional(Struct),
  },
  exactlyOneOf("text", "raw", "url", "data"),
);

const Parts = Type.Array(Part, { minItems: 1, whenOmitted: [] });

/** The schema of the specification's `Message`. */
export const Message = Type.Object({
  messageId: LooseId,
  contextId: optional(Text),
  taskId: optional(Text),
  role: Role,
  parts: Parts,
  metadata: optional(Struct),
  extensions: optional(TextList),
  referenceTaskIds: optional(TextList),
});

/** The schema of the specification's `Artifact`. */
export const Artifact = Type.Object({
  artifactId: LooseId,
  name: optional(Text),
  description: optional(Text),
  parts: Parts,
  metadata: optional(Struct),
  extensions: optional(TextList),
});
