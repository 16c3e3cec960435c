import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/fixtures/**", ...(process.env.SLOW ? [] : ["**/*.slow.test.ts"])],
    globalSetup: "scripts/test-home.mjs",
    setupFiles: "scripts/skip-off-linux.mjs",
    // Tests drive real processes. These limits catch a hang and say nothing about speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Only where Playwright gave up on a page. A wrong value, or a fault of the daemon's, is never retried.
    retry: { count: process.env.CI ? 1 : 0, condition: /Timeout \d+ms exceeded|net::ERR_ABORTED/ },
    maxWorkers: "100%",
  },
});
