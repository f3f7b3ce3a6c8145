import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { apiKey, bearer, filePart } from "@a2a/core";
import { directoryFiles } from "@a2a/files";
import { serveGrpc } from "@a2a/grpc/server";
import { withdrawal } from "@a2a/protocol/wire";
import { describe, expect, onTestFinished, test } from "vitest";
import { jsonRpcAt, listen, PIXEL, serveAgent, serveByHand, streaming } from "../test-support/agents.ts";
import { a2a, folderWith, jsonLines, start } from "../test-support/run.ts";

test("prints a direct reply and nothing else, for a URL with no scheme", async () => {
  const { url } = await serveAgent();
  expect(await a2a(["send", url.replace("http://", ""), "grüß", "dich"])).toEqual({
    code: 0,
    stdout: "Echo: grüß dich\n",
    stderr: "",
  });
  expect((await a2a(["send", url, "-"], { input: "piped" })).stdout).toBe("Echo: piped\n");
});

test("streams the answer to stdout while it is written, and progress to stderr", async () => {
  const agent = await serveAgent();
  const run = start(["send", agent.url, "slow"]);
  await run.waitFor(/First half/);
  agent.release();
  const { code, stdout, stderr } = await run.ended;
  expect({ code, stdout }).toEqual({ code: 0, stdout: "First half. Second half.\n" });
  expect(stderr).toMatch(/^task \S+\n(submitted\n)?working Thinking\ncompleted\n$/);
});

test.each([
  ["jsonrpc", "1.0", "/"],
  ["jsonrpc", "0.3", "/"],
  ["rest", "1.0", "/message:stream"],
  ["rest", "0.3", "/v1/message:stream"],
])("speaks %s %s", async (binding, protocol, path) => {
  const { url, requests } = await serveAgent();
  const { stdout } = await a2a(["send", url, "report", "--binding", binding, "--protocol", protocol]);
  expect(stdout).toBe('Net 30\n{"days":30}\n');
  expect([requests.at(-1).url, requests.at(-1).headers["a2a-version"]]).toEqual([path, protocol]);
});

test("prints the reply as JSON, or every event", async () => {
  const { url } = await serveAgent();
  const reply = await a2a(["send", url, "report", "--json"]);
  expect(reply.stderr).toBe("");
  expect(JSON.parse(reply.stdout)).toMatchObject({
    text: "Net 30",
    task: { status: { state: "TASK_STATE_COMPLETED" } },
  });
  const events = jsonLines((await a2a(["send", url, "report", "--events"])).stdout);
  expect(events[0]).toHaveProperty("task");
  expect(events.at(-1).statusUpdate.status.state).toBe("TASK_STATE_COMPLETED");
});

test("says how to answer a question, and answers it", async () => {
  const { url } = await serveAgent();
  const asked = await a2a(["send", url, "ask"]);
  expect(asked).toMatchObject({ code: 0, stdout: "Which order?\n" });
  const [, id] = /--task (\S+)/.exec(asked.stderr);
  expect(await a2a(["send", url, "PO-1", "--task", id])).toMatchObject({
    code: 0,
    stdout: "Thanks for PO-1\n",
  });
});

test("names the question that it answers, and sends nothing once that has passed", async () => {
  const answers = [];
  const middleware = [
    (call, next) => {
      if (call.request.message?.taskId) answers.push(call.request.message.metadata?.["@a2a/inReplyTo"]);
      return next();
    },
  ];
  const onMessage = async ({ task }) =>
    `${await task.ask("a", "Pay 40?")} ${await task.ask("b", "Pay 400?")}`;
  const { url } = await serveAgent({ middleware }, { onMessage });
  const hints = /--task (\S+)\n.*--question (\S+)/;
  const [, id, first] = hints.exec((await a2a(["send", url, "go"])).stderr);
  const yes = ["send", url, "yes", "--task", id, "--question", first];
  const [, , second] = hints.exec((await a2a(yes)).stderr);
  expect(await a2a(yes)).toMatchObject({ code: 1, stderr: expect.stringContaining("no longer asks") });
  expect((await a2a(["send", url, "no", "--task", id])).stdout).toBe("yes no\n");
  expect(answers).toEqual([first, second]);
});

describe("exits with 1", () => {
  test("when the task fails, and says why even if quiet", async () => {
    const { url } = await serveAgent();
    const failed = await a2a(["send", url, "fail", "--quiet"]);
    expect(failed).toEqual({ code: 1, stdout: "", stderr: "failed Out of paper\n" });
  });

  test("when the call fails, with the error as JSON on request", async () => {
    const { url } = await serveAgent();
    const { code, stdout, stderr } = await a2a(["send", url, "hi", "--task", "none", "--json"]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(JSON.parse(stderr).error).toMatchObject({
      kind: "TaskNotFound",
      code: -32001,
      hint: expect.stringContaining("restarts"),
    });
  });

  test("when the connection fails or time runs out", async () => {
    const cutting = await listen((request) => request.socket.destroy());
    const cut = await a2a(["send", cutting.url, "hi"]);
    expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining("agent is running") });
    const silent = await listen(() => {});
    const { code, stderr } = await a2a(["send", silent.url, "hi", "--timeout", "0.2"]);
    expect(code).toBe(1);
    expect(stderr).toContain("Timeout");
  });
});

describe("Ctrl-C", () => {
  test("cancels the task", async () => {
    const agent = await serveAgent();
    const run = start(["send", agent.url, "slow"]);
    const [, id] = await run.waitFor(/task (\S+)\n/, "stderr");
    run.child.kill("SIGINT");
    const { code, stderr } = await run.ended;
    expect(code).toBe(130);
    expect(stderr).toMatch(/canceled\n$/);
    expect((await (await agent.client()).getTask(id)).status.state).toBe("TASK_STATE_CANCELED");
  });

  test("cancels the task of an agent that cannot stream", async () => {
    const task = (state) => ({ id: "t", contextId: "c", status: { state: `TASK_STATE_${state}` } });
    const canceled = [];
    const { url } = await serveByHand({
      methods: {
        SendMessage: () => ({ result: { task: task("WORKING") } }),
        GetTask: () => ({ result: task("WORKING") }),
        CancelTask: ({ id }) => canceled.push(id) && { result: task("CANCELED") },
      },
    });
    const run = start(["send", url, "hi"]);
    await run.waitFor(/working/, "stderr");
    run.child.kill("SIGINT");
    expect((await run.ended).code).toBe(130);
    expect(canceled).toEqual(["t"]);
  });
});

describe("files", () => {
  test("go in with data, and come back into a folder", async () => {
    const { url } = await serveAgent();
    const cwd = folderWith({ "in.png": PIXEL, "order.json": '{"id":1}' });
    const args = ["send", url, "mirror", "-f", "in.png", "-d", "@order.json", "-d", "[2]", "-o", "out"];
    expect((await a2a(args, { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, "out/in.png"))).toEqual(PIXEL);
    expect(JSON.parse(readFileSync(join(cwd, "out/mirror.json"), "utf8"))).toEqual({ id: 1 });
    expect(JSON.parse(readFileSync(join(cwd, "out/mirror-2.json"), "utf8"))).toEqual([2]);
  });

  test("are uploaded and downloaded, from the agent and nowhere else", async () => {
    const content = Buffer.alloc(200_000, "abc");
    const cwd = folderWith({ "in.bin": content });
    const other = await serveAgent();
    async function onMessage({ message, task, openFile }) {
      await task.file({ filename: "copy.bin" }, await openFile(message.parts[0]));
      await task.artifact({ name: "elsewhere" }, filePart(`${other.url}/.well-known/agent-card.json`));
    }
    const options = { files: directoryFiles(folderWith()), limits: { bodyBytes: 10_000 } };
    const { url } = await serveAgent(options, { onMessage });
    expect((await a2a(["send", url, "-f", "in.bin", "-o", "out"], { cwd })).code).toBe(0);
    expect(readdirSync(join(cwd, "out"))).toEqual(["copy.bin"]);
    expect(readFileSync(join(cwd, "out/copy.bin")).equals(content)).toBe(true);
  });

  test("stay in their folder whatever their names, and replace nothing", async () => {
    const cwd = folderWith({ "deep/out/kept.txt": "mine", "target.txt": "mine" });
    symlinkSync(join(cwd, "target.txt"), join(cwd, "deep/out/link.txt"));
    const names = [
      "../up.txt",
      join(cwd, "absolute.txt"),
      "..\\back.txt",
      "..",
      ".profile",
      "-rf",
      "kept.txt",
    ];
    names.push("link.txt", "nul.txt", "a\0b.txt", `${"é".repeat(400)}.txt`);
    const parts = names.map((filename) => filePart(Buffer.from("theirs"), { filename }));
    const { url } = await serveAgent({}, { onMessage: ({ task }) => task.artifact({ name: "../x" }, parts) });

    expect((await a2a(["send", url, "hi", "--out", "deep/out"], { cwd })).code).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(["deep", "target.txt"]);
    expect(readdirSync(join(cwd, "deep"))).toEqual(["out"]);
    const saved = readdirSync(join(cwd, "deep/out"));
    expect(saved).toHaveLength(names.length + 2);
    expect(saved.filter((name) => /^[.-]/.test(name))).toEqual([]);
    for (const own of ["deep/out/kept.txt", "target.txt"])
      expect(readFileSync(join(cwd, own), "utf8")).toBe("mine");
  });
});

describe("credentials", () => {
  test("come from flags, the environment or a header", async () => {
    const verify = (secret) => (secret.startsWith("good") ? { id: secret } : undefined);
    const { url } = await serveAgent({ auth: [apiKey({ header: "X-Key", verify }), bearer({ verify })] });
    const who = async (flags, env?) => (await a2a(["send", url, "whoami", ...flags], { env })).stdout;
    expect(await who(["--token", "good-token"])).toBe("good-token\n");
    expect(await who([], { A2A_API_KEY: "good-key" })).toBe("good-key\n");
    expect(await who(["-H", "X-Key: good-header"])).toBe("good-header\n");
    const refused = await a2a(["send", url, "whoami"]);
    expect(refused.code).toBe(1);
    expect(refused.stderr).toContain("--token");
  });

  test("go over gRPC once its address is allowed", async () => {
    const { url, handler } = await serveAgent({ auth: [bearer({ verify: (id) => ({ id }) })] });
    const grpc = await serveGrpc(handler, { host: "127.0.0.1", port: 0 });
    onTestFinished(() => grpc.close({ drainMs: 0 }));
    const args = ["send", url, "whoami", "--binding", "grpc", "--token", "me"];
    expect((await a2a(args)).code).toBe(1);
    expect((await a2a([...args, "--allow-origin", `127.0.0.1:${grpc.port}`])).stdout).toBe("me\n");
  });

  test("go to another origin only if it is allowed", async () => {
    const other = await serveAgent();
    const { url } = await serveByHand({ card: () => ({ supportedInterfaces: [jsonRpcAt(other.url)] }) });
    expect((await a2a(["send", url, "hi", "--token", "secret"])).stderr).toContain("--allow-origin");
    await a2a(["send", url, "hi", "--token", "secret", "--allow-origin", other.url]);
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, "Bearer secret"]);
  });
});

test("warns when text that it printed is withdrawn, and saves none of it", async () => {
  const ids = { taskId: "t", contextId: "c" };
  const events = [
    { artifactUpdate: { ...ids, artifact: { artifactId: "a", name: "old", parts: [{ text: "Net 30" }] } } },
    { artifactUpdate: { ...ids, artifact: withdrawal("a"), lastChunk: true } },
    { artifactUpdate: { ...ids, artifact: { artifactId: "b", name: "new", parts: [{ text: "Net 60" }] } } },
    { statusUpdate: { ...ids, status: { state: "TASK_STATE_COMPLETED" } } },
  ];
  const { url } = await serveByHand({
    card: () => ({ capabilities: { streaming: true } }),
    methods: { SendStreamingMessage: streaming(events) },
  });
  const out = folderWith({});
  expect(await a2a(["send", url, "terms", "--quiet", "--out", out])).toEqual({
    code: 0,
    stdout: "Net 30\nNet 60\n",
    stderr: "warning: The agent withdrew some of the text that was printed. Task t has what stands.\n",
  });
  expect(readdirSync(out)).toEqual(["new.txt"]);
  expect(JSON.parse((await a2a(["send", url, "terms", "--json"])).stdout).text).toBe("Net 60");
});

test("neither prints nor saves the thoughts and tool calls among an answer's parts", async () => {
  const call = { data: { name: "lookup" }, metadata: { adk_type: "function_call" } };
  const parts = [{ text: "Let me see. ", metadata: { adk_thought: true } }, call, { text: "Net 30" }];
  const message = { messageId: "m", role: "ROLE_AGENT", parts: [call] };
  const status = { state: "TASK_STATE_COMPLETED", message };
  const task = { id: "t", contextId: "c", status, artifacts: [{ artifactId: "a", name: "terms", parts }] };
  const { url } = await serveByHand({
    methods: { SendMessage: () => ({ result: { task } }), GetTask: () => ({ result: task }) },
  });
  const [sent, got] = [folderWith(), folderWith()];
  expect((await a2a(["send", url, "terms", "--out", sent])).stdout).toBe("Net 30\n");
  await a2a(["tasks", "get", url, "t", "--out", got]);
  for (const out of [sent, got]) {
    expect(readdirSync(out)).toEqual(["terms.txt"]);
    expect(readFileSync(join(out, "terms.txt"), "utf8")).toBe("Net 30");
  }
});

test.each([true, false])("gives the artifacts that an answer changed (streaming: %s)", async (streaming) => {
  async function onMessage({ task }) {
    const { resumed } = task;
    if (!resumed) await task.artifact({ artifactId: "kept", name: "kept" }, { data: { kept: true } });
    await task.artifact({ artifactId: "terms", name: "terms" }, { data: { days: resumed ? 60 : 30 } });
    await task.artifact({ artifactId: "log", name: "log" }, resumed ? "Two." : "One. ");
    if (!resumed) return task.requireInput("Right?");
  }
  const { url, client } = await serveAgent({}, { onMessage, capabilities: { streaming } });
  const { task } = await (await client()).send("go");
  const out = folderWith();
  const { stdout } = await a2a(["send", url, "no", "--task", task.id, "--out", out]);
  expect([stdout, readdirSync(out).sort()]).toEqual(['Two.\n{"days":60}\n', ["log.txt", "terms.json"]]);
});
