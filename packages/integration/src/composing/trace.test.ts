import { connect } from "@a2a/client";
import { telemetry as clientTelemetry } from "@a2a/otel/client";
import { telemetry } from "@a2a/otel/server";
import { expect, test } from "vitest";
import { contracts, createInvoiceAgent } from "../../../../examples/contracts/src/index.ts";
import { paths, startSdk } from "../../../otel/src/test-support/sdk.ts";
import { serve, serveFront } from "./test-support/agents.ts";

const traced = { interceptors: [clientTelemetry()], cache: false };
const observed = { observers: [telemetry()] };

const traceIds = (spans) => new Set(spans.map((span) => span.spanContext().traceId));

test("one trace crosses from the invoice agent's client into the contracts agent", async () => {
  const sdk = startSdk();
  const { server } = await serve("Contracts", contracts, observed);
  const invoices = await serve("Invoices", createInvoiceAgent(server.url, undefined, traced), observed);
  expect((await invoices.client.send("An invoice has come for PO-4471.")).text).toContain("Pay the invoice");

  const spans = await sdk.spans(13);
  const turn = "server SendMessage > internal invoke_agent Invoices";
  const call = (operation) => `${turn} > client ${operation} > server ${operation}`;
  expect(traceIds(spans).size).toBe(1);
  expect(paths(spans).filter((path) => /(Contracts|server GetTask)$/.test(path))).toEqual([
    call("GetTask"),
    `${call("SendMessage")} > internal invoke_agent Contracts`,
    `${call("SendMessage")} > internal invoke_agent Contracts`,
    `${call("SendStreamingMessage")} > internal invoke_agent Contracts`,
  ]);
});

test("delegated work is in the trace of the turn that delegates it", async () => {
  const sdk = startSdk();
  const { server } = await serve("Contracts", contracts, observed);
  const { client } = await serveFront(await connect(server.url, traced), {}, observed);
  await client.send("Review PO-4471");
  expect(paths(await sdk.spans(5)).at(-1)).toBe(
    [
      "server SendMessage",
      "internal invoke_agent Front",
      "client SendStreamingMessage",
      "server SendStreamingMessage",
      "internal invoke_agent Contracts",
    ].join(" > "),
  );
});
