import { once } from "node:events";

/** Takes over Ctrl-C until `release`. A second press ends the process, as the first would have. */
export function catchInterrupt(): { pressed: Promise<void>; release(): void } {
  const { promise: pressed, resolve } = Promise.withResolvers<void>();
  const press = (): void => resolve();
  process.once("SIGINT", press);
  return { pressed, release: () => void process.off("SIGINT", press) };
}

/** Resolves when a server is told to stop, or the process that forked it has gone. */
export async function stopRequested(): Promise<void> {
  await Promise.race(["SIGINT", "SIGTERM", "disconnect"].map((event) => once(process, event)));
}
