import { constants, type Http2ServerRequest, type Http2ServerResponse } from "node:http2";
import type { BindingHost } from "@a2a/core/binding";
import { createContextValues } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { asStreams, methods } from "../wire/methods.ts";
import { answer, localsKey } from "./answer.ts";
import { readOptions } from "./read-request.ts";

type Listener = (request: Http2ServerRequest, response: Http2ServerResponse) => void;

/** Serves the eleven methods, as gRPC alone. */
export function createListener(host: BindingHost): Listener {
  const listener = connectNodeAdapter({
    // Connect's other protocols would let a web page call past the handler's CORS rules.
    connect: false,
    grpcWeb: false,
    ...readOptions(host.limits),
    contextValues: (request) => createContextValues().set(localsKey, { request }),
    routes(router) {
      for (const method of Object.values(methods)) {
        router.rpc(asStreams(method), (requests, context) => answer(host, requests, context));
      }
    },
  });
  return (request, response) => {
    try {
      listener(request, response);
    } catch {
      // Connect throws if the request's authority makes no URL, which would end the process.
      request.stream.close(constants.NGHTTP2_PROTOCOL_ERROR);
    }
  };
}
