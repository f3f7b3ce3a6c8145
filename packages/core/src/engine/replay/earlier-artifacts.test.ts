import { expect, it } from "vitest";
import { applyToTurn, openTurn } from "../log/open-turn.ts";
import { EarlierRuns } from "./earlier-runs.ts";

it("finds the versions of an artifact that many steps overwrote without a search for each", () => {
  const began = performance.now();
  const turn = openTurn({ id: "turn" }, 0);
  const artifact = { artifactId: "report", parts: [{ text: "Net 30." }] };
  const artifactIds = ["report"];
  for (let count = 1; count <= 50_000; count++) {
    for (const entry of [
      { artifactUpdate: { artifact } },
      { stepEnded: { key: `${count}:"draft"`, artifactIds, outdated: artifactIds } },
      { stepEnded: { key: `${count}:"edit"`, artifactIds } },
    ])
      applyToTurn(turn, entry, () => artifact);
  }
  const { artifacts } = new EarlierRuns(turn, { artifacts: [artifact] });
  for (const { key } of turn.steps) artifacts.keepVersion("report", key);
  expect(artifacts.undo(false)).toEqual([]);
  // A search for each takes about a minute.
  expect(performance.now() - began).toBeLessThan(10_000);
});
