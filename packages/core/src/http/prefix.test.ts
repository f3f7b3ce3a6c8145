import { expect, test } from "vitest";
import { prefixMatching } from "./prefix.ts";

test.each([
  ["", ""],
  ["/", ""],
  ["/*", ""],
  ["/orgs", "/orgs"],
  ["/orgs/", "/orgs"],
  ["/orgs/*", "/orgs"],
  ["/orgs/:org/*", "/orgs/a%2Fb"],
  ["/*/:org", "/orgs/a%2Fb"],
  ["/orgs/:org{[^/]{1,9}}/*", "/orgs/a%2Fb"],
  ["/orgs/:org(^[^/]+$)", "/orgs/a%2Fb"],
])("the pattern %j matches the prefix %j", (pattern, prefix) => {
  expect(prefixMatching(pattern, "http://host/orgs/a%2Fb/agent?next=/x")).toBe(prefix);
});
