import { createHandler } from "@a2a/core";
import { courier } from "./agent.ts";

const handler = createHandler(courier, { path: "/agent" });

// Bun serves a default export. It passes its server to `fetch`, which lifts the idle timeout with it.
export default { fetch: handler.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 4000) };
