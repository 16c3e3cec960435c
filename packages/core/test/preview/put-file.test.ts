import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { deleteFile, putFile, readFile } from "../../src/preview/put-file.js";
import { scratchRepo } from "../helpers/scratch.js";

const file = (text: string, mode = "100644") => ({ content: Buffer.from(text), mode });

test("a link, a hard link or a pipe in the sandbox leads no write or deletion out of it", () => {
  const [root, outside] = [scratchRepo({ a: "" }), scratchRepo({ "kept.txt": "Kept" })];
  const kept = path.join(outside, "kept.txt");
  for (const name of ["folder", "other"]) fs.symlinkSync(outside, path.join(root, name));
  fs.symlinkSync(kept, path.join(root, "link"));
  fs.linkSync(kept, path.join(root, "hard"));
  execFileSync("mkfifo", [path.join(root, "pipe")]);

  deleteFile(root, "other/kept.txt");
  for (const name of ["folder/kept.txt", "link", "hard", "pipe"]) {
    putFile(root, name, file("New"));
    expect(readFile(root, name)).toEqual(file("New"));
  }
  for (const name of ["../a", ".git/config"])
    expect(() => putFile(root, name, file(""))).toThrow("leads out");
  expect(fs.readFileSync(kept, "utf8")).toBe("Kept");
});

test("a file gets shorter, changes its mode and gives way to a folder, which goes with its last file", () => {
  const root = scratchRepo({ "ä b": "A long text" });
  putFile(root, "ä b", file("Short", "100755"));
  expect(readFile(root, "ä b")).toEqual(file("Short", "100755"));
  putFile(root, "ä b/c/d", file("../e", "120000"));
  deleteFile(root, "ä b");
  expect(readFile(root, "ä b/c/d")).toEqual(file("../e", "120000"));
  deleteFile(root, "ä b/c/d");
  expect(fs.existsSync(path.join(root, "ä b"))).toBe(false);
});
