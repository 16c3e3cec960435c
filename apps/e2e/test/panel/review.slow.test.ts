import { test } from "vitest";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { expectReview, reviewFiles } from "./review-journey.js";

test("a review on Next, from the first click to the commit", { timeout: 300_000 }, async () => {
  await expectReview(
    await createFixtureApp("next", { files: reviewFiles("app/Title.jsx") }),
    "app/Title.jsx",
  );
});
