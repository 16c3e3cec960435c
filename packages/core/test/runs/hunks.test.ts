// Seeded random edits. Each line is unique, so what a choice must give follows from the edits alone.
import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { readHunks, withHunks } from "../../src/runs/parts/hunks.js";
import { commitFiles, git, scratchRepo } from "../helpers/scratch.js";

const FILES = 200;

function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

test("any choice of hunks gives the old text with just those edits", async () => {
  const random = seeded(17);
  let serial = 0;
  const lines = (count: number, end: string) =>
    Array.from({ length: count }, () => `line ${serial++}${end}`).join("");
  const cases = Array.from({ length: FILES }, () => {
    const end = random(2) ? "\n" : "\r\n";
    const edits = Array.from({ length: 1 + random(6) }, (_, index) => {
      const removed = random(3);
      return {
        gap: lines(index === 0 ? random(2) : 1 + random(9), end),
        before: lines(removed, end),
        after: lines(removed === 0 ? 1 + random(2) : random(3), end),
        isKept: random(2) === 1,
      };
    });
    const tail = lines(random(2), random(2) ? end : "");
    const text = (isMade) =>
      edits.map((edit) => edit.gap + (isMade(edit) ? edit.after : edit.before)).join("") + tail;
    return {
      edits,
      before: text(() => false),
      after: text(() => true),
      expected: text(({ isKept }) => isKept),
    };
  });
  const side = (name: string) => Object.fromEntries(cases.map((each, index) => [`${index}.txt`, each[name]]));
  const root = scratchRepo(side("before"));
  const baseCommit = git(root, "rev-parse", "HEAD");
  const changes = await readHunks(new Git({ cwd: root }), {
    baseCommit,
    tree: commitFiles(root, side("after")),
  });

  expect(changes).toHaveLength(FILES);
  for (const { file, hunks } of changes) {
    const { edits, before, after, expected } = cases[Number.parseInt(file.path, 10)];
    expect(hunks).toHaveLength(edits.length);
    const kept = hunks.filter((_, index) => edits[index].isKept);
    expect(withHunks(Buffer.from(before), Buffer.from(after), kept).toString()).toBe(expected);
  }
});
