import { type TOptional, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";

/*
 * Two annotations of ours steer the emitted validators:
 * - `whenOmitted`: the value of a required field that a peer's response leaves out or empty.
 *   Requests get no such help.
 * - `protoNumbers`: an enum's names in the order of their protobuf numbers.
 */

export const optional = <T extends TSchema>(schema: T): TOptional<T> => Type.Optional(schema) as TOptional<T>;

export const Text = Type.String();
export const TextList = Type.Array(Text);
export const Flag = Type.Boolean();
export const Id = Type.String({ minLength: 1 });
/** An id that some SDKs leave empty in their responses. */
export const LooseId = Type.String({ minLength: 1, whenOmitted: "" });
export const Count = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
export const Timestamp = Type.String({ protoType: "timestamp", description: "RFC 3339, in UTC." });
export const Bytes = Type.String({ contentEncoding: "base64" });
export const Struct = Type.Record(Type.String(), Type.Unknown());

/** A protobuf enum, written by name. `unspecified` is number 0 where that is not a legal value. */
export function protoEnum<const Name extends string>(names: Name[], unspecified?: string): TUnsafe<Name> {
  const protoNumbers = unspecified ? [unspecified, ...names] : names;
  return Type.Unsafe<Name>(
    Type.Union(
      names.map((name) => Type.Literal(name)),
      { protoNumbers },
    ),
  );
}

/** Object options for a protobuf `oneof`: exactly one of these fields is present. */
export function exactlyOneOf(...fields: string[]): { oneOf: { required: string[] }[] } {
  return { oneOf: fields.map((field) => ({ required: [field] })) };
}
