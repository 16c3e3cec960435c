import { expect, test } from "vitest";
import { survivesKills } from "./crash-loop.js";

test.each([
  [true, [1, 2, 3, 4, 10]],
  [false, [5, 6, 7]],
])("a daemon that is killed in the loop loses nothing (confined: %s)", async (confined, seeds) => {
  const found = await survivesKills(seeds, { confined });
  expect(Object.values(found).reduce((sum, count) => sum + count)).toBe(seeds.length);
});
