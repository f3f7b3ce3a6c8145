import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((file) => existsSync(file));

/** For `skipIf`. It is never true in CI, where a missing browser fails the test. */
export const noChromium: boolean = !executablePath && !process.env.CI;

if (noChromium) process.stderr.write("Skipping the browser tests: there is no chromium on PATH.\n");

/** Starts the machine's own Chromium, headless and kept from calling out. */
export function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error("There is no chromium on PATH.");
  return chromium.launch({
    executablePath,
    // Playwright passes --no-sandbox unless this is set. Chromium will not run as root with a sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
