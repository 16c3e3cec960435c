import { test } from "vitest";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { HANDS } from "./hands.js";
import { expectReview, reviewFiles } from "./review-journey.js";

test.each(HANDS)(
  "a review on Next by %s, from the first mark to the commit",
  { timeout: 300_000 },
  async (hand) => {
    const file = "app/Title.jsx";
    await expectReview(await createFixtureApp("next", { files: reviewFiles(file) }), file, hand);
  },
);
