import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { type OutputChunk, rolldown } from "rolldown";
import type { Report } from "../harness/report.ts";
import { interleave } from "../harness/rounds.ts";

export async function importing(report: Report): Promise<void> {
  const entries = { peer: "@a2a-js/sdk/server", ours: "@a2a/core" };
  const { peer, ours } = await interleave(entries, { rounds: 15 }, async (entry) => {
    const script = `const start = performance.now(); await import("${entry}"); console.log(String(performance.now() - start));`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
    });
    return { ms: Number(printed) };
  });
  report.table("Importing the server", ["", "Peer", "Ours"], [["ms", peer.ms, ours.ms]]);
  report.atLeast("Import: peer's time ÷ ours", peer.ms / ours.ms, 4);
  await starting(report);
}

/** Times the first two messages of a process: one that gets a direct reply, and one that makes a task. */
const firstMessages = `
const post = (text) => new Request("http://agent.test/message:send", {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ message: { messageId: text, role: "ROLE_USER", parts: [{ text }] } }),
});
const requests = [post("reply"), post("task")];
await new Response("").text();
const times = [performance.now()];
const { createHandler } = await import("@a2a/core");
const onMessage = ({ text, task }) => (text === "task" ? task.complete() : text);
const handler = createHandler({ name: "Cold", description: "Has just started.", onMessage });
for (const request of requests) {
  const response = await handler.fetch(request);
  await response.text();
  if (!response.ok) throw new Error("The call failed.");
  times.push(performance.now());
}
console.log(JSON.stringify({ reply: times[1] - times[0], task: times[2] - times[1] }));`;

async function starting(report: Report): Promise<void> {
  const { ours } = await interleave({ ours: firstMessages }, { rounds: 15 }, async (script) => {
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
    });
    return JSON.parse(`${printed}`) as { reply: number; task: number };
  });
  report.table(
    "A cold start",
    ["", "From the import to the first direct reply", "The first task after that"],
    [["ms", ours.reply, ours.task]],
  );
}

const gzippedKb = (files: (string | Buffer)[]): number =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;

/** The gzipped kB that a page loads at first, and with every chunk that is loaded on demand. */
async function bundleKb(source: string): Promise<[first: number, all: number]> {
  const input = `${import.meta.dirname}/page.js`;
  const page = {
    name: "page",
    resolveId: (id: string) => (id === input ? id : null),
    load: (id: string) => (id === input ? source : null),
  };
  const bundle = await rolldown({ input, platform: "browser", plugins: [page] });
  const chunks = (await bundle.generate({ minify: true })).output as OutputChunk[];
  const first = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of first)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  const kb = (some: Iterable<OutputChunk>): number => gzippedKb([...some].map(({ code }) => code));
  return [kb(first), kb(chunks)];
}

/** A page that streams an answer. */
const streamingPage = `
import { connect } from "@a2a/client";
const agent = await connect("https://agent.example");
for await (const text of agent.stream("Hello").text()) console.log(text);`;

/** Runs the page against a 1.0 agent with a clean card, and notes each file that the page imports. */
const visit = `
import { registerHooks } from "node:module";
import { createHandler } from "@a2a/core";
const handler = createHandler({
  name: "Greeter",
  description: "Greets.",
  skills: [{ id: "greet", name: "Greet", description: "Greets.", tags: ["greeting"] }],
  onMessage: ({ task }) => task.stream({ name: "answer" }, ["Good ", "day"]),
});
globalThis.fetch = (url, init) => handler.fetch(new Request(url, init));
const seen = { text: "", loaded: [] };
console.log = (text) => (seen.text += text);
registerHooks({ load: (url, context, next) => (seen.loaded.push(url), next(url, context)) });
await import(process.argv[1]);
await handler.close();
process.stdout.write(JSON.stringify(seen));`;

/** The gzipped kB of the chunks that a page imports while it streams an answer. */
async function streamingKb(): Promise<number> {
  const outdir = realpathSync(mkdtempSync(join(tmpdir(), "a2a-page-")));
  try {
    await build({
      stdin: { contents: streamingPage, resolveDir: import.meta.dirname },
      bundle: true,
      splitting: true,
      minify: true,
      format: "esm",
      platform: "browser",
      outdir,
      outExtension: { ".js": ".mjs" },
    });
    const base = `${pathToFileURL(outdir)}/`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", visit, `${base}stdin.mjs`], {
      cwd: import.meta.dirname,
    });
    const { text, loaded }: { text: string; loaded: string[] } = JSON.parse(`${printed}`);
    if (text !== "Good day") throw new Error(`The page read ${JSON.stringify(text)}.`);
    return gzippedKb(loaded.filter((url) => url.startsWith(base)).map((url) => readFileSync(new URL(url))));
  } finally {
    rmSync(outdir, { recursive: true });
  }
}

export async function bundle(report: Report): Promise<void> {
  const peer = await bundleKb('import { ClientFactory } from "@a2a-js/sdk/client"; use(ClientFactory);');
  const ours = await bundleKb('import { connect } from "@a2a/client"; use(connect);');
  report.table(
    "The client in a browser",
    ["kB, minified and gzipped", "At first", "With all that loads on demand"],
    [
      ["Peer", ...peer],
      ["Ours", ...ours],
    ],
  );
  report.atMost("All that a page loads to stream", await streamingKb(), 16, " kB");
}
