import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parseFile, splitPatch } from "../../../src/ui/diff/patch.js";

/** Git's own patch between two sets of files, parsed. */
function parsedDiff(before, after) {
  const cwd = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "patch-"));
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  git("init", "-q");
  const trees = [before, after].map((files) => {
    git("rm", "-rfq", "--ignore-unmatch", ".");
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), content);
    git("add", "-A");
    return git("write-tree").trim();
  });
  return splitPatch(git("diff", "--binary", "-M", ...trees)).map(parseFile);
}

test("numbers and counts the lines of a CRLF file", () => {
  const [file] = parsedDiff({ "a.js": "one\r\ntwo\r\n" }, { "a.js": "one\r\n2\r\n3\r\n" });
  expect(file).toMatchObject({ path: "a.js", added: 2, removed: 1 });
  expect(file.lines.map(({ kind, number, text }) => `${kind} ${number} ${text}`)).toEqual([
    "kept 1 one",
    "removed 2 two",
    "added 2 2",
    "added 3 3",
  ]);
});

test("names new, deleted, renamed, empty and binary files, in any script", () => {
  const files = parsedDiff(
    { "gone.txt": "bye\n", "old name.txt": "the same\n" },
    { "new name.txt": "the same\n", '価格 "x".txt': "hi\n", "logo b.png": Buffer.from([0, 1, 2]), empty: "" },
  );
  expect(Object.fromEntries(files.map((file) => [file.path, file.notes]))).toEqual({
    empty: ["New file"],
    "gone.txt": ["Deleted"],
    "logo b.png": ["New file", "Binary"],
    "new name.txt": ["Renamed from old name.txt"],
    '価格 "x".txt': ["New file"],
  });
});

test("a file whose text looks like a patch stays one file, with every line", () => {
  const text = "diff --git a/x b/x\n-- a/x\n++ b/x\na\rdiff --git a/y b/y\nGIT binary patch\nlast\n";
  expect(parsedDiff({}, { "notes.md": text })).toMatchObject([{ path: "notes.md", added: 6 }]);
});
