import { A2AError } from "@a2a/protocol";
import { describe, expect, it } from "vitest";
import { serve, stateOf } from "../engine/test-support/served.ts";

describe("middleware", () => {
  it("runs in order around an operation, and can change the request and the result", async () => {
    const seen = [];
    const layer = (name) => async (call, next) => {
      seen.push(`${name} ${call.operation} ${call.binding} ${call.version}`);
      call.request.message.parts.push({ text: name });
      const result = await next();
      return { message: { ...result.message, parts: [...result.message.parts, { text: `/${name}` }] } };
    };
    const { message } = await serve(({ text }) => text, { middleware: [layer("a"), layer("b")] }).send("hi");
    expect(seen).toEqual(["a SendMessage JSONRPC 1.0", "b SendMessage JSONRPC 1.0"]);
    expect(message.parts.map(({ text }) => text)).toEqual(["hi\na\nb", "/b", "/a"]);
  });

  it("can refuse a call, and its own faults stay private", async () => {
    const guard = async ({ operation }) => {
      if (operation === "ListTasks") throw new A2AError("UnsupportedOperation", "No listing.");
    };
    const agent = serve(() => "hi", { middleware: [guard] });
    await expect(agent.call("ListTasks")).rejects.toMatchObject({ code: -32004, message: "No listing." });
    await expect(agent.send("hi")).rejects.toMatchObject({ code: -32603 });
    expect(agent.errors[0].message).toContain("Return the result of next()");
  });

  it("can rewrite a stream without touching the task, and the stream still closes when its caller leaves", async () => {
    async function* redact(events) {
      for await (const event of events) {
        const part = event.artifactUpdate?.artifact.parts[0];
        if (part) part.text = "redacted";
        yield event;
      }
    }
    const wrap = async (call, next) =>
      /Stream|Subscribe/.test(call.operation) ? redact(await next()) : next();
    const agent = serve(({ task }) => task.artifact({}, "secret").then(() => task.requireInput()), {
      middleware: [wrap],
      limits: { openStreams: 1 },
    });
    const events = await (await agent.stream("go")).rest();
    const { id } = events[0].task;
    expect(events[2].artifactUpdate.artifact.parts).toEqual([{ text: "redacted" }]);
    expect((await agent.get(id)).artifacts[0].parts).toEqual([{ text: "secret" }]);

    const idle = await agent.subscribe(id);
    await idle.next();
    await idle.leave();
    await expect.poll(async () => stateOf(await (await agent.subscribe(id)).next())).toBe("INPUT_REQUIRED");
  });
});
