import { createHandler } from "@a2a/core";
import { courier } from "./agent.ts";

// In Next.js this file is app/agent/[[...path]]/route.ts. On a serverless host, also pass
// `waitUntil: after`, with `after` from "next/server", and a store that all instances share.
const handler = createHandler(courier, { path: "/agent" });

const serve = (request: Request): Promise<Response> => handler.fetch(request);

export { serve as DELETE, serve as GET, serve as OPTIONS, serve as POST };
