import type { Content, Message } from "@a2a/protocol";
import type { Turn } from "../../agent/turn.ts";
import { checkData } from "../acts/check-data.ts";
import { agentMessage, partsFrom } from "../log/content.ts";
import type { ActingRun } from "./task-run.ts";

/** Calls the agent's function, and completes its task unless it has settled it. Gives a direct reply, if that is the answer. */
export async function callAgent(run: ActingRun, turn: Turn): Promise<Message | undefined> {
  const { agent } = run.host;
  if (agent.input && !run.input.data) {
    const { inputOfTask } = await import("../../input/read-input.ts");
    const before = run.record?.inputBefore(run.record.turn?.messageIndex ?? 0);
    const message = (run.record?.turn?.outside && before?.[0]) || turn.message;
    Object.assign(turn, { input: await inputOfTask(agent.input, message, before) });
  }
  const result = (await agent.onMessage(turn)) as Content | undefined;
  while (run.heldActs) await run.heldActs;
  const underWay = run.taskRun?.work.finished();
  if (underWay) await underWay;
  if (!run.open) return undefined;

  const parts = partsFrom(result);
  if (!run.record && parts.length > 0) {
    if (agent.output)
      await checkData(
        agent.output,
        parts.flatMap(({ data }) => (data === undefined ? [] : [data])),
      );
    return agentMessage(parts, run.contextId);
  }
  await run.withTask((taskRun) => taskRun.complete(parts));
  return undefined;
}
