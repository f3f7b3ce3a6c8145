// The process that `a2a serve --watch` replaces at each change, since no import can be undone.
import { exitCodes } from "../failure.ts";
import { stopRequested } from "../terminal/interrupt.ts";
import { printError } from "../terminal/output.ts";
import { type Address, host } from "./host.ts";

export type Report = { file: string } | { address: Address };

const report = (message: Report): void => void process.send?.(message, () => {});

try {
  const { address, close } = await host(JSON.parse(process.argv[2] as string), (file) => report({ file }));
  const stop = stopRequested();
  report({ address });
  if (process.connected) await stop;
  await close();
  process.exit(exitCodes.ok);
} catch (error) {
  printError(error);
  // Lets the reports go first, so that the file at fault is watched.
  process.send?.({}, () => process.exit(exitCodes.failed));
}
