import { createHandler } from "@a2a/core";
import { courier } from "./agent.ts";

const handler = createHandler(courier, { path: "/agent" });

// For `deno serve`. `Deno.serve(handler.fetch)` works too.
export default { fetch: handler.fetch };
