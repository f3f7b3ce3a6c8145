import type { Readable } from "node:stream";
import { A2AError, type Agent, type Handler, type HandlerOptions } from "@a2a/core";
import { prefixMatching, toHandler } from "@a2a/core/adapter";
import { NodeRequest } from "@a2a/core/node";
import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from "fastify";
import { Replies } from "./replies.ts";
import { addRoutes } from "./routes.ts";

const DEFAULT_PLUGIN_TIMEOUT = 10_000;

/**
 * Serves an agent from a Fastify application, through its hooks. The agent finds the Fastify request,
 * with its decorations, in `locals.request`. Given an agent, the plugin also closes the handler that
 * it makes when the application closes.
 *
 * @example
 * app.register(a2a(agent, { path: "/agent" }));
 */
export function a2a(handler: Handler): FastifyPluginAsync;
/** Short for `a2a(createHandler(agent, options))`. */
export function a2a<State>(agent: Agent<State>, options?: HandlerOptions): FastifyPluginAsync;
export function a2a<State>(source: Handler | Agent<State>, options?: HandlerOptions): FastifyPluginAsync {
  const handler = toHandler(source, options);

  return async function a2aAgent(app) {
    const replies = new Replies();

    function serve(request: FastifyRequest, reply: FastifyReply, refusal?: A2AError): void {
      const incoming = new NodeRequest(request.raw, {
        origin: `${request.protocol}://${request.host}`,
        body: request.body as Readable | undefined,
      });
      const prefix = prefixMatching(app.prefix, incoming.url);
      const answer = handler.handle(incoming, { prefix, locals: { request }, refusal });
      if (!answer) reply.callNotFound();
      answer?.then((ready) => replies.send(reply, ready)).catch((error) => reply.send(error));
    }

    // These hold inside this plugin only. The core reads the body itself, within its own limits.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", (_request, payload, done) => done(null, payload));
    addRoutes(app, handler, {
      handler: (request, reply) => serve(request, reply),
      errorHandler(error, request, reply) {
        if (error.code !== "FST_ERR_CTP_INVALID_MEDIA_TYPE") throw error;
        const advice = "Send the request with Content-Type: application/json.";
        serve(request, reply, new A2AError("ContentTypeNotSupported", advice));
      },
    });

    // Fastify fails a hook that outlasts `pluginTimeout`, so the drain has to end before that.
    const drainMs = 0.8 * (app.initialConfig.pluginTimeout || DEFAULT_PLUGIN_TIMEOUT);
    app.addHook("preClose", () => replies.close(handler === source ? undefined : handler.close({ drainMs })));
  };
}
