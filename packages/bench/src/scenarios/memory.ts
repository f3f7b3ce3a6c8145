import { setTimeout } from "node:timers/promises";
import type { StreamResponse } from "@a2a/client";
import { expectChunks } from "../harness/caller.ts";
import type { Report } from "../harness/report.ts";
import { drive, interleave } from "../harness/rounds.ts";
import { startServer } from "../harness/server.ts";

const STREAMS = 10_000;

/** Holds subscriptions to 1,000 running tasks past two heartbeats, then checks that each still works. */
async function costOfIdleStream(kind: "ours" | "peer"): Promise<{ rssKb: number; heapKb: number }> {
  const { process, caller } = await startServer(kind);
  const ids: string[] = [];
  await drive(1000, 16, async () => ids.push(await caller.start("hold 1")));
  const before = await process.usage({ collect: true });
  const streams: AsyncIterable<StreamResponse>[] = [];
  await drive(STREAMS, 16, async (index) =>
    streams.push(await caller.subscribe(ids[index % ids.length] ?? "")),
  );
  await setTimeout(11_000);
  const after = await process.usage({ collect: true });
  await Promise.all([caller.release(), ...streams.map((events) => expectChunks(events, 1))]);
  await process.stop();
  return {
    rssKb: (after.rssBytes - before.rssBytes) / STREAMS / 1000,
    heapKb: (after.heapBytes - before.heapBytes) / STREAMS / 1000,
  };
}

export async function idle(report: Report): Promise<void> {
  const [peer, ours] = [await costOfIdleStream("peer"), await costOfIdleStream("ours")];
  report.table(
    "10,000 idle streams",
    ["kB each", "Peer", "Ours"],
    [
      ["RSS", peer.rssKb, ours.rssKb],
      ["Heap", peer.heapKb, ours.heapKb],
    ],
  );
  report.atMost("An idle stream, of 10,000: RSS", ours.rssKb, 25, " kB");
}

export async function million(report: Report): Promise<void> {
  const { process, caller } = await startServer("ours");
  const heaps: number[] = [];
  for (let step = 0; step < 10; step++) {
    await drive(100_000, 32, () => caller.task());
    heaps.push((await process.usage({ collect: true })).heapBytes / 1e6);
  }
  const [first = 0, middle = 0, last = 0] = [heaps[0], heaps[4], heaps[9]];
  report.table(
    "A million tasks through the default store",
    ["Tasks", "100,000", "500,000", "1,000,000"],
    [["Heap MB", first, middle, last]],
  );
  report.atMost("Heap after a million tasks ÷ after 100,000", last / first, 1.1);
}

export async function listing(report: Report): Promise<void> {
  async function holding(kind: "ours" | "peer", tasks: number): Promise<() => Promise<{ ms: number }>> {
    const { process, caller } = await startServer(kind, { maxTasks: tasks });
    await drive(tasks, 32, () => caller.task());
    const pages = kind === "peer" ? 20 : 500;
    return async () => ({
      ms: (await process.cpuDuring(() => drive(pages, 1, () => caller.listPage(tasks)))) / pages / 1000,
    });
  }
  const lists = {
    peer: await holding("peer", 100_000),
    ours: await holding("ours", 100_000),
    small: await holding("ours", 10_000),
  };
  const { peer, ours, small } = await interleave(lists, { rounds: 5 }, (measure) => measure());
  report.table(
    "A page of 50 from ListTasks",
    ["", "Peer, 100,000 tasks", "Ours, 100,000", "Ours, 10,000"],
    [["CPU ms", peer.ms, ours.ms, small.ms]],
  );
  report.atLeast("ListTasks at 100,000: peer's CPU ÷ ours", peer.ms / ours.ms, 15);
  report.atMost("ListTasks at 100,000 ÷ at 10,000", ours.ms / small.ms, 2);
}
