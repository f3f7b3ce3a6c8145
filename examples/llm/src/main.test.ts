import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { connect } from "@a2a/client";
import { expect, onTestFinished, test } from "vitest";
import { modelEndpoint } from "./test-support/model-endpoint.ts";

const main = fileURLToPath(new URL("main.ts", import.meta.url));

test("the program serves the assistant on the model that the environment names", async () => {
  const { baseURL, requests } = await modelEndpoint(
    ({ ask }) => ask("What are the payment terms on PO-4471?"),
    ({ say, messages }) => say(messages.at(-1).content),
  );
  const env = { LLM_BASE_URL: baseURL, LLM_MODEL: "stand-in", LLM_API_KEY: "key", PORT: "0" };
  const child = spawn(process.execPath, [main], { env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => child.kill());
  const [url] = /http:\S+/.exec(String(await once(child.stdout, "data")));

  expect((await (await connect(url)).send("When must we pay?")).text).toMatch(/net 30/i);
  expect(requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    headers: { authorization: "Bearer key" },
    body: { model: "stand-in", stream: true },
  });
});

test("without an endpoint it says what to set", () => {
  const { status, stderr } = spawnSync(process.execPath, [main], { env: {}, encoding: "utf8" });
  expect(status).toBe(2);
  expect(stderr).toContain("LLM_BASE_URL");
});
