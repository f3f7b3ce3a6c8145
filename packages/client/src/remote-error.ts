import { A2AError } from "@a2a/protocol";

/** Throws an error on, marked so that an agent which was calling another does not send it as its own. */
export function throwAsRemote(error: unknown): never {
  if (error instanceof A2AError) error.remote = true;
  throw error;
}
