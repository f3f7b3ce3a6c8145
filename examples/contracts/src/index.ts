export { contracts } from "./contracts-agent.ts";
export { createInvoiceAgent, type Narrator } from "./invoice-agent.ts";
