import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "@a2a/client";
import { expect, onTestFinished, test } from "vitest";

const file = `${import.meta.dirname}/server.ts`;

test("the server answers a client that knows only its address", async () => {
  const env = { ...process.env, PORT: "0", FORCE_COLOR: "0" };
  const server = spawn(process.execPath, [file], { env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const [, port] = /port: (\d+)/.exec(String(await once(server.stdout, "data")));

  const agent = await connect(`http://localhost:${port}`);
  expect((await agent.send("Hello")).text).toBe("Echo: Hello");
});

test("it takes twelve lines at most", () => {
  expect(readFileSync(file, "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(12);
});
