import { signal } from "@preact/signals";
import type { Failure } from "../../src/failure.ts";
import type { AgentInfo, Dialect } from "../../src/inspector/api.ts";
import { perform } from "./perform.ts";

export const agent = signal<AgentInfo>();
export const agentFailure = signal<Failure>();
export const dialect = signal<Dialect>();

export function loadAgent(): Promise<void> {
  return perform({ name: "discover" }, (update) => {
    agentFailure.value = update.failure;
    if (!update.agent) return;
    const { dialects, card } = update.agent;
    const { protocolBinding, version } = dialect.value ?? {};
    agent.value = update.agent;
    dialect.value =
      dialects.find((one) => one.protocolBinding === protocolBinding && one.version === version) ??
      dialects[0];
    document.title = `${card.name} · A2A Inspector`;
  });
}
