import { AgentCard } from "@a2a/protocol/schemas";
import { expect, it } from "vitest";
import { apiKey } from "../auth/index.ts";
import { createHandler } from "../handler.ts";

const least = { name: "Echo", description: "Repeats.", onMessage: ({ text }) => text };

async function cardOf(handler, origin = "https://agent.test") {
  const init = { headers: { "a2a-version": "1.0" } };
  return (await handler.fetch(`${origin}/.well-known/agent-card.json`, init)).json();
}

it("a name and a description make a whole card", async () => {
  expect(await cardOf(createHandler(least, { path: "/a", versions: ["1.0"] }))).toEqual({
    name: "Echo",
    description: "Repeats.",
    version: "1.0.0",
    supportedInterfaces: [
      { url: "https://agent.test/a", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
      { url: "https://agent.test/a", protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
    ],
    capabilities: { streaming: true, pushNotifications: false },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [{ id: "default", name: "Echo", description: "Repeats.", tags: ["general"] }],
  });
});

it("every field of the card can be set, and nothing else of the agent is shown", async () => {
  const securityRequirements = [{ schemes: { gate: { list: ["read"] } } }];
  const fields = {
    name: "Plants",
    description: "Knows plants.",
    version: "2.3.4",
    supportedInterfaces: [
      { url: "https://gate.test/p", protocolBinding: "JSONRPC", protocolVersion: "1.0", tenant: "acme" },
    ],
    provider: { organization: "Acme", url: "https://acme.test" },
    documentationUrl: "https://acme.test/docs",
    iconUrl: "https://acme.test/icon.png",
    capabilities: {
      streaming: false,
      extensions: [{ uri: "urn:soil", description: "Soil.", required: false, params: { ph: 7 } }],
    },
    securitySchemes: { gate: { httpAuthSecurityScheme: { scheme: "bearer" } } },
    securityRequirements,
    defaultInputModes: ["image/png"],
    defaultOutputModes: ["text/markdown"],
    skills: [
      {
        id: "name",
        name: "Naming",
        description: "Names a plant.",
        tags: ["plants"],
        examples: ["What is this?"],
        inputModes: ["image/jpeg"],
        outputModes: ["application/json"],
        securityRequirements,
      },
    ],
    signatures: [{ protected: "e30", signature: "AA" }],
  };
  expect(Object.keys(fields).sort()).toEqual(Object.keys(AgentCard.properties).sort());

  const agent = { ...least, ...fields, id: "private", recovery: "resume", databaseUrl: "private" };
  expect(await cardOf(createHandler(agent))).toEqual({
    ...fields,
    capabilities: { ...fields.capabilities, pushNotifications: false },
  });
});

it("capabilities and security say what is served, not what is claimed", async () => {
  const claims = { ...least, capabilities: { pushNotifications: true, extendedAgentCard: true } };
  expect((await cardOf(createHandler(claims))).capabilities).toEqual({
    streaming: true,
    pushNotifications: false,
  });

  const auth = [apiKey({ header: "X-Key", verify: () => undefined })];
  const card = await cardOf(createHandler({ ...least, extendedCard: (card) => card }, { push: true, auth }));
  expect(card.capabilities).toMatchObject({ pushNotifications: true, extendedAgentCard: true });
  expect(Object.values(card.securitySchemes)).toMatchObject([
    { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
  ]);
  expect(Object.keys(card.securityRequirements[0].schemes)).toEqual(Object.keys(card.securitySchemes));
});

it("what a card function changes for one request is not there for the next", async () => {
  async function card(derived, { url }) {
    derived.skills[0].tags.push(url.hostname);
    return derived;
  }
  const handler = createHandler({ ...least, card });
  await cardOf(handler, "https://one.test");
  expect((await cardOf(handler, "https://two.test")).skills[0].tags).toEqual(["general", "two.test"]);
});

it("a card function's failure goes to onError, and not to the caller", async () => {
  const [failure, errors] = [new Error("hunter2"), []];
  const card = () => Promise.reject(failure);
  const answer = await cardOf(createHandler({ ...least, card }, { onError: (error) => errors.push(error) }));
  expect(answer.error.code).toBe(500);
  expect(JSON.stringify(answer)).not.toContain("hunter2");
  expect(errors).toEqual([failure]);
});

it.each([
  [{ skills: [{ name: "No id" }] }, "agent.skills[0].id"],
  [{ version: 2 }, "agent.version"],
  [{ defaultInputModes: "text/plain" }, "agent.defaultInputModes"],
  [{ capabilities: { extensions: [{}] } }, "agent.capabilities.extensions[0].uri"],
])("%j is refused at once, by its path", (fields, path) => {
  expect(() => createHandler({ ...least, ...fields })).toThrow(`Invalid agent: ${path}`);
});
