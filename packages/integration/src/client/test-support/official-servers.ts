import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import * as types from "@a2a-js/sdk";
import * as current from "@a2a-js/sdk/server";
import * as currentExpress from "@a2a-js/sdk/server/express";
import * as currentGrpc from "@a2a-js/sdk/server/grpc";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import * as older from "a2a-js-sdk-0.3/server";
import * as olderExpress from "a2a-js-sdk-0.3/server/express";
import express from "express";
import { listen } from "./listen.ts";

export const words = Array.from({ length: 60 }, (_, index) => `wörd${index} `);

/** One agent for both SDKs. `say` words each event in the SDK's own types. */
function executor(dialect) {
  const contexts = new Map();
  const held = new Map();
  return {
    async execute({ userMessage, taskId, contextId, task }, bus) {
      const say = dialect.events(bus, { taskId, contextId });
      const text = dialect.textOf(userMessage);
      contexts.set(taskId, contextId);
      if (text === "hello") say.message("Hello");
      else {
        say.task(task);
        if (text === "ask") say.status("input-required", "Go on?");
        else if (text === "hold") {
          say.chunk("Holding", false);
          await new Promise((release) => held.set(taskId, release));
        } else {
          for (const [index, word] of (text === "count" ? words : [text]).entries()) {
            await setTimeout(2);
            say.chunk(word, index > 0);
          }
          say.status("completed");
        }
      }
      bus.finished();
    },
    async cancelTask(taskId, bus) {
      dialect.events(bus, { taskId, contextId: contexts.get(taskId) }).status("canceled");
      bus.finished();
      held.get(taskId)?.();
    },
  };
}

const common = {
  description: "An agent on the official SDK.",
  version: "1",
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [],
};
const capabilities = { streaming: true, pushNotifications: true };

const dialects = {
  "1.0": {
    server: current,
    express: currentExpress,
    textOf: (message) => message.parts[0].content.value,
    grpc: currentGrpc,
    card: (url, name, grpcAddress) =>
      types.AgentCard.fromJSON({
        ...common,
        name,
        capabilities: { ...capabilities, extendedAgentCard: true },
        supportedInterfaces: [
          { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
          { url: `${url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
          { url: grpcAddress, protocolBinding: "GRPC", protocolVersion: "1.0" },
        ],
      }),
    events(bus, ids) {
      const publish = (kind, type, json) => bus.publish(current.AgentEvent[kind](type.fromJSON(json)));
      const message = (text) => ({ messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts: [{ text }] });
      const status = (state, note) => ({
        state: `TASK_STATE_${state.toUpperCase().replace("-", "_")}`,
        message: note && message(note),
      });
      return {
        message: (text) => publish("message", types.Message, { ...message(text), contextId: ids.contextId }),
        task: (known) =>
          known
            ? bus.publish(current.AgentEvent.task(known))
            : publish("task", types.Task, { id: ids.taskId, ...ids, status: status("working") }),
        status: (state, note) =>
          publish("statusUpdate", types.TaskStatusUpdateEvent, { ...ids, status: status(state, note) }),
        chunk: (text, append) =>
          publish("artifactUpdate", types.TaskArtifactUpdateEvent, {
            ...ids,
            append,
            artifact: { artifactId: "a", parts: [{ text }] },
          }),
      };
    },
  },
  0.3: {
    server: older,
    express: olderExpress,
    textOf: (message) => message.parts[0].text,
    card: (url, name) => ({
      ...common,
      name,
      capabilities,
      protocolVersion: "0.3.0",
      supportsAuthenticatedExtendedCard: true,
      url: `${url}/rpc`,
      additionalInterfaces: [{ url: `${url}/rest`, transport: "HTTP+JSON" }],
    }),
    events(bus, ids) {
      const parts = (text) => [{ kind: "text", text }];
      const message = (text) => ({
        kind: "message",
        messageId: crypto.randomUUID(),
        role: "agent",
        parts: parts(text),
      });
      return {
        message: (text) => bus.publish({ ...message(text), contextId: ids.contextId }),
        task: (known) =>
          known ??
          bus.publish({
            kind: "task",
            id: ids.taskId,
            contextId: ids.contextId,
            status: { state: "working" },
          }),
        status: (state, note) =>
          bus.publish({
            kind: "status-update",
            ...ids,
            final: true,
            status: { state, message: note && message(note) },
          }),
        chunk: (text, append) =>
          bus.publish({
            kind: "artifact-update",
            ...ids,
            append,
            artifact: { artifactId: "a", parts: parts(text) },
          }),
      };
    },
  },
};

/** The server of `@a2a-js/sdk` for a protocol version, with both HTTP bindings, and gRPC in 1.0. */
export async function officialServer(version) {
  const dialect = dialects[version];
  const { DefaultRequestHandler, InMemoryTaskStore } = dialect.server;
  const { agentCardHandler, jsonRpcHandler, restHandler } = dialect.express;
  const app = express();
  const server = await listen(app);
  const grpc = dialect.grpc && new Server();
  const grpcPort =
    grpc && (await promisify(grpc.bindAsync).call(grpc, "127.0.0.1:0", ServerCredentials.createInsecure()));
  const card = (name) => dialect.card(server.url, name, `127.0.0.1:${grpcPort}`);
  const requestHandler = new DefaultRequestHandler(
    card("Official"),
    new InMemoryTaskStore(),
    executor(dialect),
    undefined,
    undefined,
    undefined,
    async () => card("Official, extended"),
  );
  const userBuilder = async () => ({ isAuthenticated: true, userName: "caller" });
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use("/rpc", jsonRpcHandler({ requestHandler, userBuilder }));
  app.use("/rest", restHandler({ requestHandler, userBuilder }));
  grpc?.addService(dialect.grpc.A2AService, dialect.grpc.grpcService({ requestHandler, userBuilder }));
  function close() {
    server.close();
    grpc?.forceShutdown();
  }
  return { url: server.url, close };
}
