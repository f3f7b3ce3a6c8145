import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { connect } from "@a2a/client";
import { createHandler } from "@a2a/core";
import { a2a } from "@a2a/core/node";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { contracts } from "example-contracts";
import { createAssistant } from "./assistant.ts";

const { LLM_BASE_URL, LLM_MODEL, LLM_API_KEY, CONTRACTS_URL, PORT = "4100" } = process.env;
if (!LLM_BASE_URL || !LLM_MODEL) {
  console.error("Set LLM_BASE_URL to an OpenAI-compatible endpoint, and LLM_MODEL to one of its models.");
  process.exit(2);
}

const provider = createOpenAICompatible({ name: "llm", baseURL: LLM_BASE_URL, apiKey: LLM_API_KEY });
const contractsClient = CONTRACTS_URL
  ? await connect(CONTRACTS_URL)
  : await connect("http://contracts.localhost", { fetch: createHandler(contracts).fetch });

const server = createServer(a2a(createAssistant(provider(LLM_MODEL), contractsClient)));
server.listen(Number(PORT), "127.0.0.1", () => {
  console.log(`The assistant is at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
