import { createHandler } from "@a2a/core";
import { courier } from "./agent.ts";

const handler = createHandler(courier, { path: "/agent" });

// Workers pass their context to `fetch`, which keeps work alive after the response with `waitUntil`.
export default { fetch: handler.fetch };
