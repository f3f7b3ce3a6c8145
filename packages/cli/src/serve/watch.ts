import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { relative, resolve } from "node:path";
import { watch } from "chokidar";
import { locations } from "../locations.ts";
import { printError, stderr } from "../terminal/output.ts";
import type { Address, HostPlan } from "./host.ts";
import type { Report } from "./watched-process.ts";

/** An editor may save in several writes. */
const SETTLE_MS = 100;
/** An agent that is stuck in a loop never hears that it should stop. */
const KILL_MS = 3000;

/** Serves a file in a child process, which is replaced whenever a file that it imported changes. */
export async function hostAndWatch(
  plan: HostPlan,
  onReady: (address: Address) => void,
): Promise<{ close(): Promise<void> }> {
  const watcher = watch(resolve(plan.file), { ignoreInitial: true });
  watcher.on("error", (error) => printError(error));
  await once(watcher, "ready");
  let { port } = plan;
  let child: ChildProcess | undefined;

  function start(): void {
    const started = fork(locations.watchedProcess, [JSON.stringify({ ...plan, port })]);
    child = started;
    started.on("message", (report: Report) => {
      if ("file" in report) watcher.add(report.file);
      if (!("address" in report)) return;
      // Callers keep their URL, even if any port was asked for.
      port = report.address.port;
      onReady(report.address);
    });
    started.on("exit", (code) => {
      if (child !== started) return;
      child = undefined;
      if (code !== 0) stderr.line(["dim", "Waiting for a change."]);
    });
  }

  async function stop(): Promise<void> {
    const stopping = child;
    child = undefined;
    if (!stopping) return;
    const force = setTimeout(() => stopping.kill("SIGKILL"), KILL_MS);
    stopping.kill();
    await once(stopping, "exit");
    clearTimeout(force);
  }

  let restarts = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;
  watcher.on("all", (_event, path) => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      stderr.line(["dim", `${relative(".", path)} changed. Restarting.`]);
      restarts = restarts.then(stop).then(start);
    }, SETTLE_MS);
  });
  start();

  return {
    async close() {
      await watcher.close();
      clearTimeout(settling);
      await restarts.then(stop);
    },
  };
}
