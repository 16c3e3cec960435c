import { expect, test } from "vitest";
import { survivesKills } from "./crash-loop.js";

test("a daemon that is killed at 200 moments of the loop loses nothing", { timeout: 3_600_000 }, async () => {
  const first = Number(process.env.CRASH_SEED ?? 1);
  const found = await survivesKills(Array.from({ length: 200 }, (_, at) => first + at));
  console.info("The step of each kill, and the run's state after the restart:", found);
  expect(Object.keys(found)).toEqual(
    expect.arrayContaining(["turn: interrupted", "apply: apply-error", "apply: applied", "revert: reverted"]),
  );
});
