import { a2a } from "@a2a/hono";
import { Hono } from "hono";
import { courier } from "../../../../../examples/runtimes/agent.ts";

const app = new Hono().use(a2a(courier, { path: "/agent" }));

export default { fetch: app.fetch, hostname: "127.0.0.1", port: 0 };
