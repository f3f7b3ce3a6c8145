import { statSync } from "node:fs";
import { exitCodes, UsageError } from "../failure.ts";
import { stopRequested } from "../terminal/interrupt.ts";
import { stdout } from "../terminal/output.ts";
import type { Address, HostPlan } from "./host.ts";

interface Flags {
  port: number;
  watch?: boolean;
  store?: string;
  inspect?: boolean;
  open: boolean;
  json?: boolean;
}

async function start(
  plan: HostPlan,
  watch: boolean | undefined,
  onReady: (address: Address) => void,
): Promise<{ close(): Promise<void> }> {
  if (watch) return (await import("./watch.ts")).hostAndWatch(plan, onReady);
  const hosted = await (await import("./host.ts")).host(plan);
  onReady(hosted.address);
  return hosted;
}

/** `a2a serve` */
export async function serve(file: string, flags: Flags): Promise<number> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) {
    throw new UsageError(
      found ? `${file} is not a file. Name the one that exports the agent.` : `There is no file ${file}.`,
    );
  }
  function announce({ name, url }: Address): void {
    if (flags.json) stdout.json({ name, url });
    else stdout.line(["bold", name], " is at ", ["cyan", url]);
  }

  const plan = { file, port: flags.port, store: flags.store };
  const hosted = await start(plan, flags.watch, announce);
  await stopRequested();
  await hosted.close();
  return exitCodes.ok;
}
