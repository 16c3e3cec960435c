import { expect, test } from "vitest";
import { floodPastStalledReader } from "./flood.js";

test.each(["conversation", "run"])(
  "200 MB of a %s's output with a stalled reader take under 250 MB",
  async (kind) => {
    const { isWhole, peak } = await floodPastStalledReader(kind, 200);
    expect(isWhole).toBe(true);
    expect(peak).toBeLessThan(250);
  },
);
