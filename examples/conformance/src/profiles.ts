import { type Agent, createHandler, type Handler, type HandlerOptions, type Middleware } from "@a2a/core";
import { behaveByPrefix, complete, waitForInput } from "./agent.ts";

const loopback = ["127.0.0.1", "localhost"];

/** The kit registers webhooks at example.com. Those are accepted, but never looked up or called. */
const push: HandlerOptions["push"] = {
  allow: loopback,
  resolve: async () => [],
  fetch: async (url, init) =>
    loopback.includes(new URL(url).hostname) ? fetch(url, init) : new Response(null, { status: 204 }),
};

const extendedCard: Agent["extendedCard"] = (card) => ({ ...card, description: "The extended card." });

/** 0.3 leaves the default of `blocking` open, and its suite expects to find a new task still at work. */
const returnAtOnce: Middleware = (call, next) => {
  if (call.operation === "SendMessage") call.request.configuration ??= { returnImmediately: true };
  return next();
};

const profiles: Record<string, { agent: Partial<Agent>; options?: HandlerOptions }> = {
  // The 1.0 suite asks for the extended card with no credentials, so everyone counts as signed in.
  full: { agent: { extendedCard }, options: { push, auth: [() => ({ id: "kit" })] } },
  minimal: { agent: { capabilities: { streaming: false } } },
  extension: {
    agent: { capabilities: { extensions: [{ uri: "urn:a2a:tck:required-extension", required: true }] } },
  },
  // The 0.3 suite sends none either, and expects to be refused.
  "0.3": {
    agent: { extendedCard, onMessage: behaveByPrefix(waitForInput) },
    options: { push, versions: ["0.3"], middleware: [returnAtOnce] },
  },
};

export function createConformanceHandler(name: string): Handler {
  const profile = Object.hasOwn(profiles, name) && profiles[name];
  if (!profile) throw new Error(`PROFILE must be one of ${Object.keys(profiles).join(", ")}.`);
  const agent: Agent = {
    name: "Conformance",
    description: "Behaves as the A2A compatibility kit asks.",
    onMessage: behaveByPrefix(complete),
    ...profile.agent,
  };
  // The kit repeats message ids, and its schema of a card allows no field of another version.
  return createHandler(agent, { deduplicate: false, versions: ["1.0"], ...profile.options });
}
