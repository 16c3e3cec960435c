import { expect, test } from "vitest";
import { floodPastStalledReader } from "./flood.js";

// More than the sockets' buffers hold, so the reader has to catch up from the log.
test.each(["conversation", "run"])("20 MB of a %s's output all reach a reader that stalled", async (kind) => {
  expect(await floodPastStalledReader(kind, 20)).toMatchObject({ isWhole: true });
});
