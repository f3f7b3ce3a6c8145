import { apiKey, bearer, jwt, oauth2 } from "@a2a/core";
import { SignJWT } from "jose";
import { describe, expect, it } from "vitest";
import { dialects } from "./test-support/dialects.ts";
import {
  ann,
  bob,
  byKey,
  hookUrl,
  keys,
  mutedPush,
  operationsOf,
  refusalOf,
  requests,
  serve,
} from "./test-support/served.ts";

const secret = "a secret of more than thirty-two bytes";
const checks = { issuer: "https://login.test", audience: "agent", secret, scopes: ["use"] };
const flows = { clientCredentials: { tokenUrl: "https://login.test/token" } };

const withToken = (token) => ({ authorization: `Bearer ${token}` });
const withJwt = async (claims) =>
  withToken(
    await new SignJWT({ iss: checks.issuer, aud: "agent", sub: "ann", scope: "use", ...claims })
      .setProtectedHeader({ alg: "HS256" })
      .setExpirationTime("1h")
      .sign(new TextEncoder().encode(secret)),
  );
const jwts = {
  good: await withJwt({}),
  wrong: await withJwt({ aud: "another" }),
  weak: await withJwt({ scope: "read" }),
};
const users = new Map([
  ["good", { id: "ann", scopes: ["use"] }],
  ["weak", { id: "ann", scopes: [] }],
]);
const verify = (presented) => users.get(presented);
const sentAs = (headersOf) => ({
  good: headersOf("good"),
  wrong: headersOf("wrong"),
  weak: headersOf("weak"),
});

/** Each with headers that are good, wrong, and short of a scope. */
const schemes = [
  { scheme: apiKey({ verify, scopes: ["use"] }), ...sentAs((key) => ({ "x-api-key": key })) },
  { scheme: bearer({ verify, scopes: ["use"] }), ...sentAs(withToken) },
  { scheme: jwt(checks), ...jwts },
  { scheme: oauth2({ ...checks, flows }), ...jwts },
  {
    scheme: { name: "own", scopes: ["use"], authenticate: ({ headers }) => verify(headers.get("x-session")) },
    ...sentAs((session) => ({ "x-session": session })),
  },
];

async function waitingTask(caller) {
  const { task } = await caller.send("ask");
  await caller.call("CreateTaskPushNotificationConfig", { taskId: task.id, id: "hook", url: hookUrl });
  return task.id;
}

describe.each(dialects)("$name", (dialect) => {
  const operations = operationsOf(dialect);

  it.each(schemes)("enforces $scheme.name on every operation", async ({ scheme, good, wrong, weak }) => {
    const reached = [];
    const record = (call, next) => {
      reached.push(`${call.operation} by ${call.user.id}`);
      return next();
    };
    const { as, errors } = await serve(dialect, { auth: [scheme], push: mutedPush, middleware: [record] });
    const [owner, nobody, impostor, reader] = await Promise.all([as(good), as(), as(wrong), as(weak)]);

    for (const operation of operations) {
      const request = requests[operation](await waitingTask(owner));
      const kindFor = async (caller) => (await refusalOf(caller.call(operation, request))).kind;
      reached.length = 0;
      expect(await kindFor(nobody), operation).toBe("Unauthenticated");
      expect(await kindFor(impostor), operation).toBe("Unauthenticated");
      expect(await kindFor(reader), operation).toBe("PermissionDenied");
      expect(reached).toEqual([]);
      await owner.call(operation, request);
      expect(reached).toEqual([`${operation} by ann`]);
    }
    expect(errors).toEqual([]);
  });

  it("asks authorize about every operation, and does nothing that it denies", async () => {
    const asked = [];
    const authorize = ({ operation, binding, version, user }) => {
      asked.push([operation, binding, version, user.id]);
      return "a truthy value is not enough";
    };
    const { as, turns } = await serve(dialect, { auth: byKey(), push: mutedPush, authorize });
    const caller = await as(bob);
    for (const operation of operations) {
      const refusal = await refusalOf(caller.call(operation, requests[operation]("task")));
      expect(refusal.kind, operation).toBe("PermissionDenied");
    }
    expect(asked).toEqual(operations.map((name) => [name, dialect.binding, dialect.version, "bob"]));
    expect(turns).toEqual([]);
  });

  if (operations.includes("ListTasks")) {
    it("with no auth, lists every caller's tasks to anyone, unless authorize forbids it", async () => {
      const open = await serve(dialect);
      const { task } = await (await open.as(ann)).send("task");
      expect((await (await open.as(bob)).call("ListTasks", {})).tasks).toMatchObject([{ id: task.id }]);

      const authorize = ({ operation }) => operation !== "ListTasks";
      const { call, send } = await (await serve(dialect, { authorize })).as();
      await send("task");
      expect((await refusalOf(call("ListTasks", {}))).kind).toBe("Unauthenticated");
    });
  }

  it("gives the agent its user, by whichever scheme fits", async () => {
    const { as, turns } = await serve(dialect, { auth: [apiKey({ keys }), jwt(checks)] });
    await (await as(bob)).send("hi");
    await (await as(jwts.good)).send("hi");
    expect(turns.map(({ user }) => user)).toMatchObject([
      { id: "bob", realm: "x-api-key" },
      { id: "ann", realm: checks.issuer, scopes: ["use"], claims: { aud: "agent" } },
    ]);
  });

  it("with allowAnonymous, serves nobody but still refuses wrong credentials", async () => {
    const { as, turns } = await serve(dialect, { auth: byKey(), allowAnonymous: true });
    await (await as()).send("hi");
    const impostor = await as({ "x-api-key": "guess" });
    expect((await refusalOf(impostor.send("hi"))).kind).toBe("Unauthenticated");
    expect(turns.map(({ user }) => user)).toEqual([undefined]);
  });

  it.each([
    ["requires credentials", { auth: byKey() }],
    ["allows anonymous callers", { auth: byKey(), allowAnonymous: true }],
    ["has no auth", {}],
  ])("keeps the extended card from strangers when it %s", async (_, options) => {
    const { as } = await serve(dialect, options);
    const seenWith = async (headers) =>
      (await as(headers)).call("GetExtendedAgentCard", {}).then(
        (card) => card.description,
        (error) => error.kind,
      );
    expect(await seenWith({})).toBe("Unauthenticated");
    expect(await seenWith({ "x-api-key": "guess" })).toBe("Unauthenticated");
    expect(await seenWith(ann)).toBe(options.auth ? "For ann" : "Unauthenticated");
  });

  it("is unavailable, not open, while credentials cannot be checked, and logs no secret", async () => {
    const down = (key) => Promise.reject(new Error(`No connection for the query key = ${key}`));
    const { as, errors, turns } = await serve(dialect, { auth: [apiKey({ verify: down })] });
    const refusal = await refusalOf((await as(ann)).send("hi"));
    expect(refusal).toMatchObject({ kind: "Unavailable", retryAfter: 5 });
    expect(refusal.message).not.toContain("query");
    expect(errors.map(({ message }) => message)).toEqual(["No connection for the query key = [redacted]"]);
    expect(turns).toEqual([]);
  });
});
