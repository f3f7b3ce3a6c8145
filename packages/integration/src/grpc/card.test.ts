import { cardVerifier } from "@a2a/client/signing";
import { apiKey, createHandler } from "@a2a/core";
import { cardSigner } from "@a2a/core/signing";
import { grpcTransport } from "@a2a/grpc/client";
import { serveGrpc } from "@a2a/grpc/server";
import { exportJWK, generateKeyPair } from "jose";
import { expect, test } from "vitest";
import { agent as peer } from "../interop/test-support/agent.ts";
import { agentUrl, connectTo, served } from "./test-support/served.ts";

const transports = [grpcTransport()];
const auth = [apiKey({ keys: { ann: "key" } })];
const withExtendedCard = { extendedCard: (card) => card };
const grpcAt = (url) => ({ url, protocolBinding: "GRPC", protocolVersion: "1.0" });

test("the card lists gRPC last, while it is served", async () => {
  const { server, discover } = await served();
  const agent = await discover({ transports });
  expect(agent.card.supportedInterfaces.at(-1)).toEqual(grpcAt(server.address));
  expect(agent.endpoint.protocolBinding).toBe("JSONRPC");
  await server.close();
  expect(JSON.stringify((await discover()).servedCard)).not.toContain("GRPC");
});

test("where it is preferred, a client that has the transport chooses it, and others do not", async () => {
  const bindings = [];
  const middleware = [(call, next) => bindings.push(call.binding) && next()];
  const { discover } = await served({ middleware }, {}, { preferred: true });
  await (await discover({ transports })).send("hi");
  await (await discover()).send("hi");
  expect(bindings).toEqual(["GRPC", "JSONRPC"]);
});

test("a 0.3 caller is not offered it", async () => {
  const { handler } = await served({}, {}, { preferred: true });
  const card = await (await handler.fetch(`${agentUrl}/.well-known/agent.json`)).json();
  expect(card.preferredTransport).toBe("JSONRPC");
  expect(JSON.stringify(card)).not.toContain("GRPC");
});

test("its address follows the handler's publicUrl, or its own", async () => {
  const options = { publicUrl: "https://agent.test" };
  const { server, discover } = await served(options);
  expect((await discover()).card.supportedInterfaces).toContainEqual(grpcAt(`agent.test:${server.port}`));
  const proxied = await served(options, {}, { publicUrl: "grpc.agent.test:443" });
  expect((await proxied.discover()).card.supportedInterfaces).toContainEqual(grpcAt("grpc.agent.test:443"));
});

test("credentials go to the gRPC port only if the caller allows it", async () => {
  const { server, discover } = await served({ auth });
  const options = { transports, binding: "GRPC", auth: { apiKey: "key" } };
  await expect((await discover(options)).send("hi")).rejects.toThrow("not in allowedOrigins");
  const allowed = await discover({ ...options, allowedOrigins: [server.address] });
  expect((await allowed.send("hi")).text).toBe("hi");
});

test("a key that belongs in the query is refused by name", async () => {
  const { server, discover } = await served({ auth: [apiKey({ query: "code", keys: { ann: "key" } })] });
  const options = { transports, binding: "GRPC", auth: { apiKey: "key" }, allowedOrigins: [server.address] };
  await expect((await discover(options)).send("hi")).rejects.toThrow("query, which gRPC does not have");
});

test("with no publicUrl, the extended card invents no HTTP address", async () => {
  const { server } = await served({ auth }, withExtendedCard);
  const card = await (await connectTo(server.address, { auth: { apiKey: "key" } })).getExtendedCard();
  expect(card.supportedInterfaces).toEqual([grpcAt(server.address)]);
});

test("a signed extended card still verifies after protobuf has dropped its empty fields", async () => {
  const { privateKey, publicKey } = await generateKeyPair("ES256");
  const signCard = cardSigner({ keys: [{ key: privateKey, kid: "one", alg: "ES256" }] });
  const verifyCard = cardVerifier({ keys: [{ ...(await exportJWK(publicKey)), kid: "one" }] });
  const skills = [{ id: "obey", name: "Obey", description: "", tags: [] }];
  const { server, discover } = await served(
    { auth, allowAnonymous: true, signCard, publicUrl: "http://127.0.0.1" },
    { ...withExtendedCard, skills },
  );
  const options = { transports, verifyCard, auth: { apiKey: "key" }, allowedOrigins: [server.address] };
  const card = await (await discover({ ...options, binding: "GRPC" })).getExtendedCard();
  expect(card.supportedInterfaces.map(({ url }) => url)).toEqual([
    ...Array(4).fill(agentUrl),
    server.address,
  ]);
});

test("serveGrpc says what it cannot serve", async () => {
  const where = { host: "127.0.0.1", port: 0 };
  await expect(serveGrpc(peer, where)).rejects.toThrow("createHandler");
  await expect(serveGrpc(createHandler(peer, { versions: ["0.3"] }), where)).rejects.toThrow("1.0 only");
  const { handler, server } = await served();
  await expect(serveGrpc(handler, { ...where, port: server.port })).rejects.toThrow("EADDRINUSE");
});
