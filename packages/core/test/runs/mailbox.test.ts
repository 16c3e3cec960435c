import { expect, onTestFinished, test, vi } from "vitest";
import { Mailbox } from "../../src/runs/hand-off/mailbox.js";

test("a hand-off that nobody takes for ten minutes expires, and a later one stays", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const mailbox = new Mailbox<string>(() => {});
  mailbox.put("old");
  vi.advanceTimersByTime(9 * 60_000);
  mailbox.put("new");
  expect(mailbox.size).toBe(2);
  vi.advanceTimersByTime(60_000);
  expect([await mailbox.take(0), mailbox.size]).toEqual(["new", 0]);
});
