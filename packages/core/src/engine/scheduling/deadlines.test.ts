import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { memoryStore } from "../../store/memory/memory-store.ts";
import { textsOf } from "../test-support/crash.ts";
import { gate, message, noteOf, serve, stateOf, storeWith } from "../test-support/served.ts";

/** Closes the replica that began a task, and gives the task as another replica sees it end. */
async function endAfterRestart(agent, { options, headers, meanwhile } = {}) {
  const store = memoryStore();
  const first = serve(agent, { ...options, store });
  const params = { message: message("go"), configuration: { returnImmediately: true } };
  const { id } = (await first.call("SendMessage", params, headers)).task;
  await meanwhile?.(first, id);
  await first.handler.close();
  const second = serve(agent, { ...options, store });
  const handle = await second.handler.task(id);
  await expect
    .poll(async () => stateOf({ task: await handle.get() }), { timeout: 20_000 })
    .toMatch(/FAILED|COMPLETED/);
  return handle.get();
}

describe("a detached task", () => {
  const jobs = [];
  async function renderer({ task, text }) {
    if (task.resumedBy === "application") return text;
    if (task.resumedBy === "caller") return task.detach("Still queued");
    await task.step("enqueue", () => jobs.push(task.id));
    await task.detach("Queued", { timeoutMs: 2000 });
  }

  it("fails at its deadline, which outlasts a restart and the caller's messages", async () => {
    const meanwhile = ({ start }, taskId) => start("Done yet?", { taskId });
    const task = await endAfterRestart(renderer, { meanwhile });
    expect([noteOf(task), jobs.filter((id) => id === task.id).length]).toEqual([
      "The task was not finished in time.",
      1,
    ]);
  });

  it("can be given a new turn from outside, as its owner, with locals and without its input being checked", async () => {
    const auth = [() => ({ id: "ann" })];
    async function onMessage({ task, user, locals, input, text }) {
      if (!task.resumed) return task.requireAuth("Sign in");
      return [task.resumedBy, user.id, locals.token, input.order, text].join();
    }
    const { send, handler, subscribe, get } = serve(
      { input: z.object({ order: z.string() }), onMessage },
      { auth },
    );
    const { id } = (await send("", { parts: [{ data: { order: "7" } }] })).task;
    const events = await subscribe(id);
    const handle = await handler.task(id);
    await handle.resume(["Signed in", { data: { other: true } }], { locals: { token: "t" } });
    await events.rest();
    expect(textsOf(await get(id))).toEqual(["application,ann,t,7,Signed in"]);
    await expect(handle.resume("Again")).rejects.toThrow("has ended");
  });

  it("loses its deadline once a turn asks something, and one that is months off is kept", async () => {
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
    const DAY = 86_400_000;
    const agent = serve(({ task }) =>
      task.resumed ? task.requireInput("Which?") : task.detach(undefined, { timeoutMs: 90 * DAY }),
    );
    const [far, asked] = [(await agent.start("go")).id, (await agent.start("go")).id];
    await agent.send("more", { taskId: asked });
    const states = () => Promise.all([far, asked].map(async (id) => stateOf({ task: await agent.get(id) })));
    try {
      await vi.advanceTimersByTimeAsync(89 * DAY);
      expect(await states()).toEqual(["WORKING", "INPUT_REQUIRED"]);
      await vi.advanceTimersByTimeAsync(2 * DAY);
      expect(await states()).toEqual(["FAILED", "INPUT_REQUIRED"]);
    } finally {
      vi.useRealTimers();
    }
  });
});

describe("a question with a deadline", () => {
  const ask = (task) => task.ask("pay", "Pay?", { schema: z.boolean(), timeoutMs: 2000 });

  it("fails its task after a restart, and asking again does not put that off", async () => {
    const meanwhile = async ({ subscribe, send }, taskId) => {
      const events = await subscribe(taskId);
      while (stateOf(await events.next()) !== "INPUT_REQUIRED");
      await events.leave();
      await send("perhaps", { taskId });
    };
    const task = await endAfterRestart(({ task }) => ask(task), { meanwhile });
    expect(noteOf(task)).toBe('The question "pay" was not answered in time.');
  });

  it("rejects in the agent, which runs as its user and can go on", async () => {
    const options = { auth: [() => ({ id: "ann", scopes: ["pay"] })] };
    const onMessage = ({ task, user }) => ask(task).catch(({ kind }) => `${kind} ${user.scopes}`);
    expect(textsOf(await endAfterRestart({ context: true, onMessage }, { options }))).toEqual([
      "Timeout pay",
    ]);
  });

  it("is told the same on later runs, and its deadline does not end the next question", async () => {
    const { send, subscribe, get } = serve(
      async ({ task }) => `${await ask(task).catch(() => "late")} ${await task.ask("why", "Why?")}`,
    );
    const taskId = (await send("go")).task.id;
    const events = await subscribe(taskId);
    while (noteOf((await events.next()).statusUpdate ?? { status: {} }) !== "Why?");
    await send("busy", { taskId });
    expect(textsOf(await get(taskId))).toEqual(["late busy"]);
  });

  it("refuses a late answer, even before anything has noticed the deadline", async () => {
    const { send } = serve(({ task }) => task.ask("pay", "Pay?", { timeoutMs: 60_000 }));
    const taskId = (await send("go")).task.id;
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61_000);
    await expect(send("yes", { taskId }).finally(() => clock.mockRestore())).rejects.toThrow("deadline");
  });

  const LONG_LEASES = { leaseMs: 600_000 };
  function passAMinute() {
    const { now } = Date;
    vi.spyOn(Date, "now").mockImplementation(() => now() + 61_000);
  }
  afterEach(() => vi.restoreAllMocks());

  it("counts from when the caller is asked, however long another branch took", async () => {
    const { send } = serve(async ({ task }) => {
      const answer = task.ask("pay", "Pay?", { timeoutMs: 60_000 });
      await task.step("slow", passAMinute);
      return answer;
    }, LONG_LEASES);
    const taskId = (await send("go")).task.id;
    expect(textsOf((await send("yes", { taskId })).task)).toEqual(["yes"]);
  });

  describe("that passes while another turn has the context", () => {
    /** Asks, begins a slow turn, and lets that end once the deadline has been dealt with. */
    async function overdue(context, answer) {
      const [begun, slow] = [gate(), gate()];
      const listeners = [];
      const watch = (real, name, listener) => {
        listeners.push(listener);
        return real.watch(name, listener);
      };
      async function onMessage({ text, task }) {
        if (text === "ask") return task.ask("pay", "Pay?", { timeoutMs: 60_000 }).catch(() => "late");
        await task.working();
        begun.resolve();
        return slow.promise;
      }
      const agent = serve({ context, onMessage }, { ...LONG_LEASES, store: storeWith({ watch }) });
      const { id, contextId } = (await agent.send("ask")).task;
      const other = agent.send("slow", { contextId });
      await begun.promise;
      // The store's own timer does not know that the clock has jumped.
      const check = () => Promise.all(listeners.map((listener) => listener.check()));
      const state = () => check().then(async () => stateOf({ task: await agent.get(id) }));
      const reaches = (wanted) => expect.poll(state, { timeout: 20_000 }).toBe(wanted);
      const answered = answer && agent.send(answer, { taskId: id });
      if (answer) await reaches("SUBMITTED");
      passAMinute();
      await check();
      slow.resolve("done");
      await answered;
      await reaches("COMPLETED");
      return [textsOf(await agent.get(id)), textsOf((await other).task)].flat();
    }

    it("takes an answer that came in time", async () => {
      expect(await overdue(true, "yes")).toEqual(["yes", "done"]);
    });

    it("does not interrupt that turn", async () => {
      expect(await overdue({ whenBusy: "interrupt" })).toEqual(["late", "done"]);
    });
  });

  describe("in a context whose turns are interrupted by messages", () => {
    /** Asks, and gives the means to pass the deadline and to make a slow turn in the same context. */
    async function asked(overrides = {}) {
      const [begun, slow] = [gate(), gate()];
      const listeners = [];
      const watch = (real, name, listener) => {
        listeners.push(listener);
        return real.watch(name, listener);
      };
      const real = memoryStore();
      const entered = [];
      const contexts = storeWith(
        {
          async enter(all, key, ticket, ...rest) {
            const place = await all.enter(key, ticket, ...rest);
            if (place.entered) entered.push({ key, ticket });
            return place;
          },
        },
        real.contexts,
      );
      const store = new Proxy(storeWith({ watch, ...overrides }, real), {
        get: (target, name) => (name === "contexts" ? contexts : target[name]),
      });
      async function onMessage({ text, task }) {
        if (text === "ask") return task.ask("pay", "Pay?", { timeoutMs: 60_000 }).catch(() => "late");
        await task.working();
        begun.resolve();
        return slow.promise;
      }
      const agent = serve({ context: { whenBusy: "interrupt" }, onMessage }, { ...LONG_LEASES, store });
      const { id, contextId } = (await agent.send("ask")).task;
      const check = () => Promise.all(listeners.map((listener) => listener.check()));
      const state = () => check().then(async () => stateOf({ task: await agent.get(id) }));
      return {
        id,
        check,
        contexts: real.contexts,
        entered,
        reaches: (wanted) => expect.poll(state, { timeout: 20_000 }).toMatch(wanted),
        async beginSlow() {
          const other = agent.send("slow", { contextId });
          await begun.promise;
          return async () => {
            slow.resolve("done");
            return stateOf(await other);
          };
        },
      };
    }

    it("waits for an open turn whose ticket has lapsed", async () => {
      const { id, check, contexts, entered, reaches, beginSlow } = await asked();
      const finish = await beginSlow();
      // The turn's replica is not heard from, whatever it tries.
      const { renew } = contexts;
      vi.spyOn(contexts, "renew").mockImplementation((tickets) => renew.call(contexts, tickets, 0));
      await contexts.renew(entered.splice(0));
      passAMinute();
      await check();
      await check();
      expect(entered.filter(({ ticket }) => ticket.taskId === id)).toEqual([]);
      expect(await finish()).toBe("COMPLETED");
      await reaches("COMPLETED");
    });

    it("does not wait for a lapsed ticket that has no turn", async () => {
      const { contexts, entered, reaches } = await asked();
      await contexts.enter(entered[0].key, { id: "gone/gone", runId: "gone", taskId: "gone" }, 0, 9);
      passAMinute();
      await reaches("COMPLETED");
    });

    it("does not interrupt a turn that took the context while its own beginning was being stored", async () => {
      const [storing, stored] = [gate(), gate()];
      async function commit(real, commit) {
        if (!commit.entries.join().includes("timedOut")) return real.commit(commit);
        storing.resolve();
        return stored.promise.then(() => real.commit(commit));
      }
      const { check, contexts, entered, reaches, beginSlow } = await asked({ commit });
      passAMinute();
      const checked = check();
      await storing.promise;
      // As another replica does once the ticket has lapsed.
      await contexts.leave(entered.at(-1).key, entered.at(-1).ticket);
      const finish = await beginSlow();
      stored.resolve();
      await checked;
      await reaches(/FAILED|COMPLETED/);
      expect(await finish()).toBe("COMPLETED");
    });

    it("keeps its place if a commit that failed has begun its run", async () => {
      const failed = gate();
      async function commit(real, commit) {
        const result = await real.commit(commit);
        if (!commit.entries.join().includes("timedOut")) return result;
        failed.resolve();
        throw new Error("The connection broke");
      }
      const { check, contexts, entered } = await asked({ commit });
      passAMinute();
      await Promise.all([check(), failed.promise]);
      await check();
      expect(await contexts.renew(entered.slice(-1), 1000)).toMatchObject([{ holds: true }]);
    });
  });
});
