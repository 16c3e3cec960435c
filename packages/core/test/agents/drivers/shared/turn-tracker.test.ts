import { expect, test } from "vitest";
import { TurnTracker } from "../../../../src/agents/drivers/shared/turn-tracker.js";

test("a turn that is overtaken by the next one ends, so that nobody waits for it", async () => {
  const turns = new TurnTracker({}, { ended: new Promise(() => {}) }, async () => {});
  const [unasked, prompted] = [turns.begin(), turns.begin()];
  turns.end({ status: "failed", error: "Of the second" });
  expect(await Promise.all([unasked, prompted])).toMatchObject([
    { status: "completed" },
    { status: "failed" },
  ]);
});
