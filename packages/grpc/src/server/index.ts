export { type GrpcServer, type GrpcServerOptions, serveGrpc } from "./serve.ts";
