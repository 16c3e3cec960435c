import { expect, test } from "vitest";
import { survivesKills } from "./crash-loop.js";

// CRASH_SEED=1000 tries other moments.
const FIRST_SEED = Number(process.env.CRASH_SEED ?? 1);

test.each([
  [true, FIRST_SEED],
  [false, FIRST_SEED + 100],
])("on Linux, 100 kills lose nothing (bubblewrap: %s)", { timeout: 3_600_000 }, async (confined, first) => {
  const found = await survivesKills(
    Array.from({ length: 100 }, (_, at) => first + at),
    { confined },
  );
  console.info("The step of each kill, and the run's state after the restart:", found);
  expect(Object.keys(found)).toEqual(
    expect.arrayContaining(["turn: interrupted", "apply: apply-error", "apply: applied", "revert: applied"]),
  );
});
