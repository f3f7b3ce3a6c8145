import { A2AError, connect, filePart, filesOf } from "@a2a/client";

/** Uses the courier agent on both bindings, wherever this runs, and tells what it saw. */
export function useClient(url) {
  return Promise.all(
    ["JSONRPC", "HTTP+JSON"].map(async (binding) => {
      const agent = await connect(url, { binding });
      const [file] = filesOf((await agent.send(filePart(Uint8Array.of(0, 128, 255)))).message);
      const run = agent.stream("wait 1");
      let streamed = "";
      for await (const text of run.text()) streamed += text;
      const missing = await agent.getTask("none").catch((error) => error);
      const timedOut = await agent.send("wait 5", { timeoutMs: 50 }).catch((error) => error);
      return {
        echo: (await agent.send("grüß 🌍")).text,
        bytes: [...file.bytes],
        streamed,
        state: (await agent.getTask(run.task.id)).status.state,
        errors: [missing, timedOut].map((error) => error instanceof A2AError && error.kind),
      };
    }),
  );
}

const onEachBinding = {
  echo: "Echo: grüß 🌍",
  bytes: [0, 128, 255],
  streamed: "Waited 1 s",
  state: "TASK_STATE_COMPLETED",
  errors: ["TaskNotFound", "Timeout"],
};

export const expected = [onEachBinding, onEachBinding];
