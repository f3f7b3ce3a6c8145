import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { rolldown } from "rolldown";

const require = createRequire(import.meta.url);
const packageFolder = (name) => dirname(require.resolve(`${name}/package.json`));
export const bun = join(packageFolder("bun"), "bin/bun.exe");
// The package's own command is a wrapper, and ending that would leave the server running.
export const deno = require(join(packageFolder("deno"), "install_api.cjs")).runInstall();

/** Starts a server that prints its address. */
function startProcess(command, args) {
  const env = { ...process.env, PORT: "0", DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const child = spawn(command, args, { env, cwd: import.meta.dirname, stdio: ["ignore", "pipe", "pipe"] });
  return new Promise((resolve, reject) => {
    let output = "";
    function read(chunk) {
      output += chunk;
      const port = /http:\/\/[\w.]+:(\d+)\D/.exec(stripVTControlCharacters(output))?.[1];
      if (port) resolve({ origin: `http://127.0.0.1:${port}`, stop: () => void child.kill("SIGKILL") });
    }
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject).on("close", () => reject(new Error(`${command} ended: ${output}`)));
  });
}

/** Bundles the built packages into one module, as a platform's own tool would. */
export async function bundle(input, condition) {
  const resolve = { conditionNames: [condition, "browser", "import"] };
  const build = await rolldown({ input, platform: "browser", resolve });
  return (await build.generate({ codeSplitting: false })).output[0].code;
}

async function startWorker(file) {
  const script = await bundle(file, "workerd");
  // At this date, and with no flag, workerd has nothing of Node's.
  const options = { script, modules: true, compatibilityDate: "2025-09-01", cf: false };
  const miniflare = new Miniflare(convertV4MiniflareOptions({ ...options, host: "127.0.0.1", port: 0 }));
  return { origin: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
}

const denoServe = ["serve", "--no-lock", "--allow-net=127.0.0.1", "--host=127.0.0.1", "--port=0"];

/** Each serves a file, and gives its `origin` and a way to `stop` it. */
export const runtimes = {
  node: (file) => startProcess(process.execPath, [file]),
  bun: (file) => startProcess(bun, ["--no-install", file]),
  deno: (file, flags = []) => startProcess(deno, [...denoServe, ...flags, file]),
  workerd: startWorker,
};

export const example = (name) => join(import.meta.dirname, "../../../../../examples/runtimes", name);
export const fixture = (name) => join(import.meta.dirname, name);
