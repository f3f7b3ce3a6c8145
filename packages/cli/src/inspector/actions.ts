import { type AgentCard, type ConnectOptions, connect, type Discovery, discover } from "@a2a/client";
import { resolveVersion } from "@a2a/protocol/wire";
import { checkCard, isOverHttp } from "../check/card.ts";
import { agentOrigins, type ConnectionFlags, connectOptions } from "../connection.ts";
import type { Action, Dialect, Update } from "./api.ts";
import { recordingFetch } from "./recording-fetch.ts";

const TASKS_PER_PAGE = 50;

/** Does what the page asked. It waits for `emit`, so a slow page slows the agent's stream. */
export type Perform = (
  action: Action,
  emit: (update: Update) => Promise<void>,
  signal: AbortSignal,
) => Promise<void>;

function dialectsOf(card: AgentCard, { binding, protocol }: ConnectionFlags): Dialect[] {
  const offered = card.supportedInterfaces
    .filter(isOverHttp)
    .flatMap(({ protocolBinding, protocolVersion }) => {
      const version = resolveVersion(protocolVersion);
      return version ? [{ protocolBinding, version }] : [];
    });
  const first = offered.find((one) => one.protocolBinding === (binding ?? one.protocolBinding));
  const chosen = first ? [{ ...first, version: protocol ?? first.version }] : [];
  return [
    ...new Map([...chosen, ...offered].map((one) => [one.protocolBinding + one.version, one])).values(),
  ];
}

export function createPerform(url: string, flags: ConnectionFlags): Perform {
  let known: Discovery | undefined;

  return async (action, emit, signal) => {
    // Each action has a client of its own, so that its traffic goes to the page that asked.
    const options: ConnectOptions = {
      ...connectOptions(url, flags),
      fetch: recordingFetch(url, flags, (wire) => void emit({ wire })),
      signal,
    };
    if (!known || action.name === "discover") known = await discover(url, options);
    const { card, servedCard } = known;
    if (action.name === "discover") {
      const findings = checkCard(known, url, agentOrigins(url, flags));
      return emit({ agent: { url, card, servedCard, findings, dialects: dialectsOf(card, flags) } });
    }

    const { protocolBinding: binding = flags.binding, version = flags.protocol } = action.dialect ?? {};
    const agent = await connect(card, { ...options, binding, version });
    switch (action.name) {
      case "send": {
        const { parts, contextId, taskId } = action;
        // A blocking send would keep the task's id, which cancelling needs, until the end.
        const returnImmediately = card.capabilities.streaming ? undefined : true;
        for await (const event of agent.stream(parts, { contextId, taskId, returnImmediately, signal })) {
          await emit({ event });
        }
        return;
      }
      case "watch":
        for await (const event of agent.subscribe(action.id, { signal })) await emit({ event });
        return;
      case "cancel":
        return emit({ event: { task: await agent.cancelTask(action.id, { signal }) } });
      case "list": {
        const filter = { pageSize: TASKS_PER_PAGE, pageToken: action.pageToken };
        return emit({ tasks: await agent.listTasks(filter, { signal }) });
      }
      default:
        throw new Error("There is no such action.");
    }
  };
}
