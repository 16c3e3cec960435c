import { expect, test } from "vitest";
import { survivesKills } from "./crash-loop.js";

test("a daemon that is killed in each step of the loop loses nothing", async () => {
  const found = await survivesKills([1, 2, 3, 4, 6, 10]);
  expect(Object.values(found).reduce((sum, count) => sum + count)).toBe(6);
});
