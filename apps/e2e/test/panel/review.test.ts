import { test } from "vitest";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { HANDS } from "./hands.js";
import { expectReview, reviewFiles } from "./review-journey.js";

test.each(HANDS)(
  "a review on Vite by %s, from the first mark to the commit",
  { timeout: 300_000 },
  async (hand) => {
    const file = "src/Title.jsx";
    await expectReview(await createFixtureApp("react", { files: reviewFiles(file) }), file, hand);
  },
);
