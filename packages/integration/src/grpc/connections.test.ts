import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http2";
import { grpcTransport } from "@a2a/grpc/client";
import { expect, onTestFinished, test } from "vitest";
import { connectTo, frame, served } from "./test-support/served.ts";

/** A key with its self-signed certificate, in one PEM text. */
function selfSigned(skip) {
  const command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=ann";
  const { error, stdout } = spawnSync("openssl", [
    ...command.split(" "),
    "-addext",
    "subjectAltName=IP:127.0.0.1",
  ]);
  if (error && process.env.CI) throw error;
  if (error) skip("openssl is not installed");
  return { key: stdout, cert: stdout };
}

test("over TLS, a client trusts only its own authorities", async ({ skip }) => {
  const identity = selfSigned(skip);
  const { server } = await served({}, {}, { tls: identity });
  const sendTo = async (url, tls) => (await connectTo(url, {}, grpcTransport({ tls }))).send("hi");
  for (const url of [server.address, `https://${server.address}`]) {
    expect((await sendTo(url, { ca: identity.cert })).text).toBe("hi");
  }
  await expect(sendTo(server.address, true)).rejects.toThrow("self-signed certificate");
  await expect(sendTo(server.address, false)).rejects.toMatchObject({ kind: "Unavailable" });
});

test("a client certificate can be the user", async ({ skip }) => {
  const identity = selfSigned(skip);
  const mutual = { ...identity, ca: identity.cert };
  const auth = [({ locals }) => ({ id: locals.request.socket.getPeerCertificate().subject.CN })];
  const { server } = await served(
    { auth },
    { onMessage: ({ user }) => user.id },
    { tls: { ...mutual, requestCert: true } },
  );
  const sendWith = async (tls) => (await connectTo(server.address, {}, grpcTransport({ tls }))).send("hi");
  expect((await sendWith(mutual)).text).toBe("ann");
  await expect(sendWith({ ca: identity.cert })).rejects.toMatchObject({ kind: "Unavailable" });
});

const grpc = { "content-type": "application/grpc" };
const answering = (body) => (response) => {
  response.writeHead(200, grpc).addTrailers({ "grpc-status": 0 });
  response.end(body);
};

test.each([
  ["a proxy's 401", "Unauthenticated", (response) => response.writeHead(401).end()],
  ["a proxy's 503", "Unavailable", (response) => response.writeHead(503).end()],
  [
    "a web page",
    "InvalidAgentResponse",
    (response) => response.writeHead(200, { "content-type": "text/html" }).end(),
  ],
  [
    "a status alone",
    "TaskNotFound",
    (response) => response.stream.respond({ ...grpc, "grpc-status": 5 }, { endStream: true }),
  ],
  ["no status", "Unavailable", (response) => response.writeHead(200, grpc).end()],
  ["no message", "InvalidAgentResponse", answering("")],
  ["bytes that are not protobuf", "InvalidAgentResponse", answering(frame(Buffer.from([0xff])))],
  ["a task with no id", "InvalidAgentResponse", answering(frame(Buffer.alloc(0)))],
])("the client reads %s as %s", async (_, kind, respond) => {
  const server = createServer((request, response) => request.resume().on("end", () => respond(response)));
  server.on("session", (session) => onTestFinished(() => session.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const agent = await connectTo(`127.0.0.1:${server.address().port}`, { retry: { attempts: 1 } });
  await expect(agent.getTask("one")).rejects.toMatchObject({ kind });
});

test("a blocking send on a detached task is let go when its caller leaves", async () => {
  const [detached, over] = [Promise.withResolvers(), Promise.withResolvers()];
  const { agent, errors } = await served(
    { middleware: [(_call, next) => next().finally(over.resolve)] },
    { onMessage: ({ task }) => task.detach().then(detached.resolve) },
  );
  const leaving = new AbortController();
  const sent = agent.send("go", { signal: leaving.signal });
  await detached.promise;
  leaving.abort();
  await expect(sent).rejects.toMatchObject({ name: "AbortError" });
  await over.promise;
  expect(errors).toEqual([]);
});

test("a drain without end lets a call finish", async () => {
  const [asked, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const onMessage = () => asked.resolve() ?? release.promise;
  const { agent, server } = await served({}, { onMessage });
  const sent = agent.send("go");
  await asked.promise;
  const closed = server.close({ drainMs: Number.POSITIVE_INFINITY });
  // After any timer that overflowed, and so fires at once.
  setTimeout(release.resolve, 1, "done");
  expect((await sent).text).toBe("done");
  await closed;
});
