import { expectChunks } from "../harness/caller.ts";
import { Child } from "../harness/child.ts";
import { withDatabases } from "../harness/databases.ts";
import type { Report } from "../harness/report.ts";
import { drive, interleave } from "../harness/rounds.ts";
import { startServer } from "../harness/server.ts";

export async function stream(report: Report): Promise<void> {
  const servers = {
    peer: await startServer("peer"),
    ours: await startServer("ours"),
    bare: await startServer("bare"),
  };
  const { peer, ours, bare } = await interleave(
    servers,
    { rounds: 5, warmUps: 2 },
    async ({ process, caller }, name) => {
      // The peer takes seconds for one stream; the others need several for a steady figure.
      const streams = name === "peer" ? 1 : 20;
      const cpuUs = await process.cpuDuring(() => drive(streams, 1, () => caller.streamChunks(1000)));
      return { ms: cpuUs / streams / 1000 };
    },
  );
  report.table(
    "One stream of 1,000 chunks",
    ["", "Peer", "Ours", "Bare"],
    [["CPU ms", peer.ms, ours.ms, bare.ms]],
  );
  report.atLeast("1,000 chunks: peer's CPU ÷ ours", peer.ms / ours.ms, 80);
  report.atMost("1,000 chunks: our CPU ÷ bare", ours.ms / bare.ms, 1.5);
}

export async function linearity(report: Report): Promise<void> {
  await withDatabases(async ({ newSqliteFile, postgresUrl }) => {
    const streamers: Record<string, (count: number) => Promise<number>> = {};
    const stores = {
      "memory store": {},
      SQLite: { sqliteFile: newSqliteFile() },
      PostgreSQL: { postgresUrl },
    };
    for (const [name, setup] of Object.entries(stores)) {
      const { process, caller } = await startServer("ours", setup);
      streamers[name] = (count) => process.cpuDuring(() => caller.streamChunks(count));
    }
    const client = await Child.start("clients/ours.ts", { url: (await startServer("ours")).url });
    streamers.client = (count) => client.cpuDuring(() => client.ask("stream", count));

    const results = await interleave(streamers, { rounds: 3 }, async (cpuFor) => {
      // Ten short streams for one long one, so that both pay their share of garbage collection.
      let short = 0;
      for (let run = 0; run < 10; run++) short += (await cpuFor(10_000)) / 10;
      return { short: short / 1000, long: (await cpuFor(100_000)) / 1000 };
    });
    const rows = Object.entries(results).map(([name, { short, long }]) => [name, short, long] as const);
    report.table(
      "Long streams",
      ["CPU ms", "10,000 chunks", "100,000 chunks"],
      rows.map((row) => [...row]),
    );
    for (const [name, short, long] of rows)
      report.atMost(`100,000 chunks ÷ 10,000, ${name}`, long / short, 12);
  });
}

export async function subscribers(report: Report): Promise<void> {
  const servers = { peer: await startServer("peer"), ours: await startServer("ours") };
  const { peer, ours } = await interleave(servers, { rounds: 5, warmUps: 2 }, async ({ process, caller }) => {
    const cpuUs = await process.cpuDuring(async () => {
      const id = await caller.start("hold 200");
      const streams = await Promise.all(Array.from({ length: 100 }, () => caller.subscribe(id)));
      await Promise.all([caller.release(), ...streams.map((events) => expectChunks(events, 200))]);
    });
    return { ms: cpuUs / 1000 };
  });
  report.table("100 subscribers to 200 chunks", ["", "Peer", "Ours"], [["CPU ms", peer.ms, ours.ms]]);
  report.atLeast("100 subscribers: peer's CPU ÷ ours", peer.ms / ours.ms, 1.8);
}
