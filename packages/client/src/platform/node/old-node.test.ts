import { expect, test, vi } from "vitest";
import { connect } from "../../connect.ts";

vi.mock("undici", () => {
  throw new TypeError("Cannot read properties of undefined (reading 'bind')");
});

test("a Node that cannot load undici is named as the cause, and not the connection", async () => {
  await expect(connect("http://localhost")).rejects.toMatchObject({
    kind: "InternalError",
    message: `Cannot load undici on Node ${process.version}. The client needs Node 22.19 or later.`,
  });
});
