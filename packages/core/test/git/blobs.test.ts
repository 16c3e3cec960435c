import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { readBlobs } from "../../src/git/blobs.js";
import { Git } from "../../src/git/git.js";
import { git, scratchRepo } from "../helpers/scratch.js";

test("gives what git gives for each file alone, though filters change the sizes", async () => {
  const files = {
    "a b.crlf": "one\ntwo\n",
    empty: "",
    "line\nbreak.twice": "x",
    "é.bin": Buffer.from([0, 10, 255, 10, 10]),
  };
  const cwd = scratchRepo({ ...files, ".gitattributes": "*.crlf eol=crlf\n*.twice filter=twice\n" });
  git(cwd, "config", "filter.twice.smudge", "sed s/x/xx/");
  const asked = Object.keys(files).map((path) => ({ path, blob: git(cwd, "rev-parse", `HEAD:${path}`) }));

  const contents = await readBlobs(new Git({ cwd }), asked);
  expect(contents).toEqual(
    asked.map(({ path }) => execFileSync("git", ["cat-file", "--filters", `HEAD:${path}`], { cwd })),
  );
  expect(contents.slice(0, 3).map(String)).toEqual(["one\r\ntwo\r\n", "", "xx"]);
});
