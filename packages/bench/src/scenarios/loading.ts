import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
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
}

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
  const kb = (some: Iterable<OutputChunk>): number =>
    [...some].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0) / 1000;
  return [kb(first), kb(chunks)];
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
  report.atMost("Browser bundle of `connect`, at first", ours[0], 12, " kB");
}
