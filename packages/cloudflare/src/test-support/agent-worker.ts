import { durableAgent } from "../index.ts";

const aborted = (signal) => new Promise((resolve) => signal.addEventListener("abort", resolve));

const agent = (recovery) => (env) => ({
  name: "Worker",
  description: "Works until it is canceled, unless this is the Worker's second life.",
  recovery,
  async onMessage({ text, task, signal }) {
    const report = (what) =>
      env.REPORT.fetch("http://report/", { method: "POST", body: `${recovery} ${what}` });
    if (text === "ask") return task.requireInput("Go on?");
    if (task.resumed) return text;
    const life = await task.step("life", () => env.LIFE);
    await task.artifact({ name: "draft" }, `step of life ${life}, draft of life ${env.LIFE}`);
    await report("started");
    if (env.LIFE === 2) return;
    await aborted(signal);
    await report("aborted");
  },
});

const options = { leaseMs: 3000 };

/** Tells the test of each alarm, so that it need not wake the object by asking. */
function reporting(recovery) {
  return class extends durableAgent(agent(recovery), { ...options, path: `/${recovery}` }) {
    constructor(context, env) {
      super(context, env);
      this.env = env;
    }

    async alarm() {
      await super.alarm();
      await this.env.REPORT.fetch("http://report/", { method: "POST", body: `${recovery} alarm` });
    }
  };
}

export const fail = reporting("fail");
export const resume = reporting("resume");

export default {
  fetch(request, env) {
    const objects = env[new URL(request.url).pathname.split("/")[1]];
    return objects.get(objects.idFromName("main")).fetch(request);
  },
};
