import { Child } from "../harness/child.ts";
import type { Report } from "../harness/report.ts";
import { interleave } from "../harness/rounds.ts";
import { startServer } from "../harness/server.ts";

const CALLS = 3000;
const EVENTS = 20_000;

export async function client(report: Report): Promise<void> {
  const { url } = await startServer("ours");
  const clients = {
    peer: await Child.start("clients/peer.ts", { url }),
    ours: await Child.start("clients/ours.ts", { url }),
  };
  const { peer, ours } = await interleave(clients, { rounds: 7, warmUps: 3 }, async (child) => ({
    call: (await child.cpuDuring(() => child.ask("calls", CALLS))) / CALLS,
    event: (await child.cpuDuring(() => child.ask("stream", EVENTS))) / EVENTS,
  }));
  report.table(
    "Clients, against our server",
    ["CPU µs", "Peer", "Ours"],
    [
      ["A call", peer.call, ours.call],
      ["A streamed event", peer.event, ours.event],
    ],
  );
  report.atLeast("Client call: peer's CPU ÷ ours", peer.call / ours.call, 1.5);
  report.atLeast("Client event: peer's CPU ÷ ours", peer.event / ours.event, 1.5);
}
