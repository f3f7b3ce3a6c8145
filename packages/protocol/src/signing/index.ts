// What `@a2a/core/signing` and `@a2a/client/signing` are built from.
export { type PrivateKey, signCard, verifyCard } from "./signatures.ts";
