import { expect, test } from "vitest";
import { Cursor } from "../src/socket/cursor.js";

const start = Date.now() + 1000;
const event = (runId: string, seq: number, ms: number) =>
  ({ type: "apply-started", runId, seq, ts: new Date(start + ms).toISOString() }) as const;

test("it remembers a bounded number of logs, and a replay from there repeats and misses nothing", async () => {
  const cursor = new Cursor(true);
  const events = Array.from({ length: 5000 }, (_, index) => event(`run${index}`, 1, Math.floor(index / 3)));
  const heard = 4000;
  for (const each of events.slice(0, heard)) {
    cursor.advance(each);
    if (cursor.isCrowded) await cursor.compact(async () => {});
  }

  const [{ after, since }] = cursor.resume();
  expect(Object.keys(after).length).toBeLessThan(300);
  const replayed = events.filter(({ runId, seq, ts }) => (runId in after ? seq > after[runId] : ts >= since));
  expect(replayed).toEqual(events.slice(heard));
});

test("it forgets nothing on a round trip that failed", async () => {
  const cursor = new Cursor(true);
  for (let index = 0; index < 300; index++) cursor.advance(event(`run${index}`, 1, index));
  await expect(cursor.compact(() => Promise.reject(new Error("closed")))).rejects.toThrow("closed");
  expect(Object.keys(cursor.resume()[0].after)).toHaveLength(300);
});

test("a narrowed connection resumes each subscription once, from where it was", () => {
  const cursor = new Cursor(true);
  cursor.add({ runId: "a" });
  cursor.add({ runId: "a" });
  cursor.add({ agentId: "b", after: { b: 7 } });
  cursor.advance(event("a", 3, 0));
  const after = { a: 3, b: 7 };
  expect(cursor.resume()).toEqual([
    { runId: "a", after },
    { agentId: "b", after },
  ]);
});
