import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { EventLog } from "../../src/storage/event-log.js";
import { scratchFolder } from "../helpers/scratch.js";

function openLog(file = path.join(scratchFolder(), "events.jsonl"), announce = () => {}) {
  return { file, log: new EventLog<{ seq: number; ts?: string; text?: string }>("run", "r", file, announce) };
}

const seqsAfter = (log, after, bytes = Number.POSITIVE_INFINITY) =>
  log.read(after, bytes).entries.map(({ seq }) => seq);

test("an event is in the file before it is announced", () => {
  const file = path.join(scratchFolder(), "events.jsonl");
  const seen: string[] = [];
  openLog(file, () => seen.push(fs.readFileSync(file, "utf8"))).log.append({ text: "a" });
  expect(seen).toEqual(['{"seq":1,"text":"a"}\n']);
});

test("a torn last line is dropped and the numbers go on", () => {
  const { file, log } = openLog();
  log.append({ text: "a" });
  log.append({ text: "b" });
  log.close();
  fs.appendFileSync(file, '{"seq":3,"text":"hal');

  const reopened = openLog(file).log;
  expect(reopened.append({ text: "c" })).toBe(3);
  expect(reopened.read(0, 1000).entries.map(({ event }) => event.text)).toEqual(["a", "b", "c"]);
});

test("a damaged line costs no other", () => {
  const { file, log } = openLog();
  for (const text of ["a", "b", "c"]) log.append({ text });
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace('"b"}', "\0\0"));
  expect(seqsAfter(openLog(file).log, 0)).toEqual([1, 3]);
});

test("any place in a long log is found, among lines of very different lengths", () => {
  const { file, log } = openLog();
  for (let seq = 1; seq <= 3000; seq++) {
    const text = seq % 500 === 0 ? '{"seq":1}\n日本'.repeat(20_000) : "é".repeat(seq % 97);
    log.append({ ts: new Date(seq * 1000).toISOString(), text });
  }
  for (const after of [0, 1, 498, 499, 500, 1234, 2999]) {
    expect(seqsAfter(log, after, 0)).toEqual([after + 1]);
    expect(log.seqBefore(new Date((after + 1) * 1000).toISOString())).toBe(after);
  }
  expect(log.read(3000, 100)).toEqual({ entries: [], hasMore: false });
  expect(openLog(file).log.lastSeq).toBe(3000);
});

test("pages are bounded by bytes and leave no gap", () => {
  const { log } = openLog();
  for (let count = 0; count < 100; count++) log.append({ text: "x".repeat(100) });
  const first = log.read(0, 1000);
  expect(first.hasMore).toBe(true);
  expect(first.entries).toHaveLength(8);
  expect(seqsAfter(log, 8)).toEqual(Array.from({ length: 92 }, (_, index) => index + 9));
});

test("a link in the log's place is neither read nor written", () => {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, "target"), '{"seq":1}\n');
  fs.symlinkSync("target", path.join(folder, "events.jsonl"));
  const { log } = openLog(path.join(folder, "events.jsonl"));
  expect(seqsAfter(log, 0)).toEqual([]);
  expect(() => log.append({})).toThrow(expect.objectContaining({ code: "STORAGE_FAILED" }));
  expect(fs.readFileSync(path.join(folder, "target"), "utf8")).toBe('{"seq":1}\n');
});
