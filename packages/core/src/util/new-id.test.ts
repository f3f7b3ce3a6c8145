import { expect, test } from "vitest";
import { newId } from "./new-id.ts";

test("ids are distinct version 4 UUIDs, random in every other place", () => {
  const ids = Array.from({ length: 2000 }, newId);
  for (const id of ids)
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(new Set(ids).size).toBe(ids.length);
  const choices = Array.from(ids[0], (_, place) => new Set(ids.map((id) => id[place])).size);
  expect(choices.filter((count) => count === 16)).toHaveLength(30);
});
