import { Agent, getGlobalDispatcher, request, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { scripted, serve } from "../../test-support/server.ts";
import { chunk, said, snapshot, status } from "../../test-support/values.ts";

test("undici's timeouts cut neither a slow answer nor a quiet stream", async () => {
  // Stands for undici's default of five minutes.
  const [usual, impatient] = [getGlobalDispatcher(), new Agent({ headersTimeout: 1, bodyTimeout: 1 })];
  setGlobalDispatcher(impatient);
  onTestFinished(() => {
    setGlobalDispatcher(usual);
    return impatient.destroy();
  });

  const silent = await serve(() => {});
  /** Waits until a plain request, begun now, has been cut. */
  async function outlastTimeouts() {
    await expect(request(silent.url)).rejects.toMatchObject({ code: "UND_ERR_HEADERS_TIMEOUT" });
  }

  const { agent, requests } = await scripted([
    (x) => outlastTimeouts().then(() => x.result({ message: said("slow") })),
    async (x) => {
      await x.events(snapshot("WORKING"));
      await outlastTimeouts();
      await outlastTimeouts();
      await x.events(chunk("quiet"), status("COMPLETED"));
    },
  ]);
  expect((await agent.send("hi")).text).toBe("slow");
  expect((await agent.stream("hi").result()).text).toBe("quiet");
  // A cut stream would have healed, with a third request.
  expect(requests).toHaveLength(2);
});
