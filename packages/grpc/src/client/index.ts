export { type GrpcTransportOptions, grpcTransport } from "./transport.ts";
