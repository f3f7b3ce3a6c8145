import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Usage } from "./worker.ts";

export type Runtime = "node" | "bun" | "deno";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const commands: Record<Runtime, string[]> = {
  node: [process.execPath, "--expose-gc"],
  bun: [pathOf("../../node_modules/.bin/bun")],
  deno: [pathOf("../../node_modules/.bin/deno"), "run", "--allow-all", "--no-lock", "--quiet"],
};

const running = new Set<Child<unknown>>();

/** A process under measurement. It runs `obey`, and ends when its input does. */
export class Child<Ready> {
  ready!: Ready;
  readonly #process: ChildProcess;
  readonly #lines: AsyncIterator<string>;

  private constructor(script: string, setup: object, runtime: Runtime) {
    const [command = "", ...flags] = commands[runtime];
    const child = spawn(command, [...flags, pathOf(`../${script}`), JSON.stringify(setup)], {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, NODE_ENV: "production", DENO_NO_UPDATE_CHECK: "1" },
    });
    this.#process = child;
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    running.add(this);
  }

  static async start<Ready>(script: string, setup: object, runtime: Runtime = "node"): Promise<Child<Ready>> {
    const child = new Child<Ready>(script, setup, runtime);
    child.ready = await child.#answer();
    return child;
  }

  static async stopAll(): Promise<void> {
    await Promise.all([...running].map((child) => child.stop()));
  }

  ask<T>(command: string, argument?: unknown): Promise<T> {
    this.#process.stdin?.write(`${JSON.stringify([command, argument])}\n`);
    return this.#answer();
  }

  usage({ collect = false } = {}): Promise<Usage> {
    return this.ask("usage", collect);
  }

  /** The CPU time, in microseconds, that this process spends while `work` runs. */
  async cpuDuring(work: () => Promise<unknown>): Promise<number> {
    const before = await this.usage();
    await work();
    return (await this.usage()).cpuUs - before.cpuUs;
  }

  async stop(): Promise<void> {
    if (!running.delete(this) || this.#process.exitCode !== null) return;
    this.#process.stdin?.end();
    await once(this.#process, "exit");
  }

  async #answer<T>(): Promise<T> {
    const { done, value } = await this.#lines.next();
    if (done) throw new Error("A process under measurement ended.");
    return JSON.parse(value);
  }
}
