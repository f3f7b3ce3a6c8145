import { describe, expect, it } from "vitest";
import { hostOf, resolvePushOptions } from "../options.ts";
import { AddressGuard } from "./address-guard.ts";

// The guard only judges text. It opens no socket, and its resolver here is a table.

function guardWith(allow = [], names = undefined) {
  const resolve = names && (async (name) => names[name] ?? Promise.reject(new Error("No such name")));
  return new AddressGuard(resolvePushOptions({ allow }).allow, resolve);
}
const permits = (guard, host) => guard.permits(hostOf(new URL(`https://${host}/`)));

const [PUBLIC_V4, PUBLIC_V6] = ["11.22.33.44", "2a00::1"];

describe("by default", () => {
  it.each([
    ["loopback", ["127.0.0.1", "127.9.9.9", "[::1]"]],
    ["loopback in disguise", ["2130706433", "0x7f.1", "0177.0.0.1", "127.1", "127.0.0.1.", "①②⑦.0.0.1"]],
    ["unspecified", ["0.0.0.0", "0", "[::]"]],
    ["private", ["10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.0.1", "100.64.0.1", "[fd12::1]"]],
    ["link-local", ["169.254.1.1", "[fe80::1]"]],
    ["mapped", ["[::ffff:127.0.0.1]", "[::ffff:a00:1]", "[::127.0.0.1]"]],
    ["translated", ["[64:ff9b::7f00:1]", "[2002:7f00:1::]", "[2001::1]"]],
    ["multicast and reserved", ["224.0.0.1", "255.255.255.255", "240.0.0.1", "192.0.2.1", "[ff02::1]"]],
  ])("refuses %s addresses", async (_, hosts) => {
    for (const host of hosts) expect(await permits(guardWith(), host), host).toBe(false);
  });

  it("permits public addresses", async () => {
    for (const host of [PUBLIC_V4, `[${PUBLIC_V6}]`]) expect(await permits(guardWith(), host)).toBe(true);
  });

  it.each([
    [[PUBLIC_V4, PUBLIC_V6], true],
    [["10.0.0.1"], false],
    [[PUBLIC_V4, "::1"], false],
    [["::ffff:10.0.0.1"], false],
    [["fe80::1%eth0"], false],
    [["no address"], false],
  ])("judges a name by all its addresses: %j", async (addresses, verdict) => {
    const guard = guardWith([], { "hooks.test": addresses });
    expect(await permits(guard, "hooks.test")).toBe(verdict);
    expect(await guard.addressesOf("hooks.test").catch(() => false)).toBe(verdict && addresses);
  });

  it.each([
    ["has no resolver", undefined],
    ["gets no answer", {}],
  ])("judges a name by its look if it %s", async (_, names) => {
    const guard = guardWith([], names);
    for (const host of [
      "LocalHost",
      "localhost.",
      "localhost..",
      "a.localhost",
      "db",
      "a.local",
      "a.internal",
    ]) {
      expect(await permits(guard, host), host).toBe(false);
    }
    expect(await permits(guard, "hooks.test")).toBe(true);
    await expect(guard.addressesOf("hooks.test")).rejects.toThrow();
  });
});

describe("the allow-list", () => {
  const names = new Proxy({}, { get: () => ["10.2.0.1"] });

  it.each([
    ["Hooks.Test", ["hooks.test", "hooks.test."], ["a.hooks.test", "myhooks.test", "10.2.0.1"]],
    ["*.svc.test", ["a.svc.test", "a.b.svc.test"], ["svc.test", "asvc.test", "a.svc.test.other.test"]],
    ["127.0.0.1", ["127.0.0.1"], ["127.0.0.2", "[::1]", "[::ffff:127.0.0.1]", "hooks.test"]],
    ["10.2.0.0/16", ["10.2.255.1", "hooks.test"], ["10.3.0.1"]],
    ["::1", ["[::1]"], ["127.0.0.1"]],
    ["fd00::/8", ["[fd12::1]"], ["[fc00::1]"]],
  ])("opens %s and no more", async (entry, opened, closed) => {
    const guard = guardWith([entry], names);
    for (const host of opened) expect(await permits(guard, host), host).toBe(true);
    for (const host of closed) expect(await permits(guard, host), host).toBe(false);
  });

  it.each(["", "*", "http://hooks.test", "hooks.test:80", "hooks.test/8", "10.0.0.0/33", "*.10.0.0.1"])(
    "refuses the entry %j",
    (entry) => expect(() => guardWith([entry])).toThrow("push.allow takes"),
  );
});
