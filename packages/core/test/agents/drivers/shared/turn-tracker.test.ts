import { describe, expect, onTestFinished, test, vi } from "vitest";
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

describe("retries", () => {
  const MINUTE = 60_000;
  const overloaded = { message: "Overloaded", status: 529 };

  function startTurn() {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const notices = [];
    const context = { provider: { label: "Ada" }, emit: ({ item }) => notices.push(item.message) };
    const turns = new TurnTracker(context, { ended: new Promise(() => {}) }, async () => {});
    return { turns, notices, end: turns.begin() };
  }

  test("each shows with its wait, and ten minutes of them fail the turn with the latest cause", async () => {
    const { turns, notices, end } = startTurn();
    turns.retrying(overloaded, 600);
    turns.retrying(overloaded, 600);
    vi.advanceTimersByTime(9 * MINUTE);
    turns.retrying({ message: "Slow down", status: 429 }, 90_000);
    vi.advanceTimersByTime(MINUTE - 1);
    expect(turns.active).toBe(true);
    vi.advanceTimersByTime(1);
    expect(notices).toEqual([
      "Retrying in 1 s. Ada's model server failed (Overloaded).",
      "Retrying in 90 s. Ada has hit a rate limit (Slow down).",
    ]);
    expect((await end).error).toMatch(
      /^Stopped after 10 minutes of retries\. Ada has hit a rate limit.*Wait/,
    );
  });

  test.each([
    ["progress", (turns) => turns.item({ type: "reasoning", text: "Hm" })],
    ["the next turn", (turns) => turns.begin()],
  ])("%s stops the clock", (_, goOn) => {
    const { turns } = startTurn();
    turns.retrying(overloaded);
    void goOn(turns);
    vi.advanceTimersByTime(20 * MINUTE);
    expect(turns.active).toBe(true);
  });

  test.each([
    ["Incorrect API key provided", true],
    ["API key not valid. Please pass a valid API key.", true],
    ["invalid x-api-key", true],
    ["401 Unauthorized", true],
    ["Rate limit reached for this API key", false],
    ["Too many requests. Try again in 401 ms", false],
    ["This API key has too many open connections", false],
    ["The authentication service is unavailable", false],
    ["407 Proxy Authentication Required", false],
  ])("a second %j is a refused login: %s", (message, isRefused) => {
    const { turns } = startTurn();
    turns.retrying(overloaded);
    turns.retrying({ message });
    expect(turns.active).toBe(true);
    turns.retrying({ message });
    expect(turns.active).toBe(!isRefused);
  });
});
