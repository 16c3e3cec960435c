import { test } from "vitest";
import { HANDS } from "./hands.js";
import { expectTuning } from "./tune-journey.js";

test.each(HANDS)("tuning on Next by %s, from the first mark to the commit", { timeout: 400_000 }, (hand) =>
  expectTuning("next", hand),
);
