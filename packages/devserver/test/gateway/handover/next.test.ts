import { expect, onTestFinished, test, vi } from "vitest";
import { NextDialect } from "../../../src/gateway/handover/next.js";

const hash = (digit) => digit.repeat(16);
const update = (digit) => `/_next/static/webpack/${hash(digit)}.webpack.hot-update.json`;

/** A tab on its own server, whose hash is all 1s. The second server's is all as. */
function tab(key = "action") {
  const dialect = new NextDialect("/app");
  const interpreter = dialect.interpret();
  let active = "own";
  const hear = (from, kind, digit?) =>
    interpreter.toPage({ [key]: kind, ...(digit && { hash: hash(digit) }) }, from, active);
  hear("own", "sync", "1");
  hear("second", "sync", "a");
  return { dialect, hear, switchTo: (side) => interpreter.switchTo((active = side)) };
}

test("a tab that is behind as it changes servers gets each update from the server that built it", () => {
  const { dialect, hear, switchTo } = tab();
  hear("own", "built", "2");
  switchTo("second");
  hear("second", "built", "b");
  expect(["1", "2", "b"].map((digit) => dialect.routeOf(update(digit)))).toEqual([
    { side: "own", url: update("1") },
    { side: "second", url: update("a") },
    { side: "second", url: update("b") },
  ]);
});

test("a tab that opens after another has been away and back gets its own server's updates", () => {
  const { dialect, hear, switchTo } = tab();
  switchTo("second");
  hear("second", "built", "b");
  switchTo("own");
  dialect.interpret().toPage({ action: "sync", hash: hash("1") }, "own", "own");
  for (const digit of ["1", "b"])
    expect(dialect.routeOf(update(digit))).toEqual({ side: "own", url: update("1") });
});

test.each(["action", "type"])("a build that is left behind ends for the tab, with its kind in %s", (key) => {
  const { hear, switchTo } = tab(key);
  hear("own", "building");
  expect(switchTo("second")).toEqual({ [key]: "built", hash: hash("1"), errors: [], warnings: [] });
  expect(hear("own", "built", "2")).toBeUndefined();
  hear("second", "building");
  hear("second", "built", "b");
  expect(switchTo("own")).toBeUndefined();
});

test("a tab that may still be applying its last server's update hears no build begin", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { hear, switchTo } = tab();
  hear("own", "building");
  hear("own", "built", "2");
  switchTo("second");
  expect(hear("second", "building")).toBeUndefined();
  expect(hear("second", "built", "b")).toEqual({ action: "built", hash: hash("b") });
  vi.advanceTimersByTime(6000);
  expect(hear("second", "building")).toEqual({ action: "building" });
});
