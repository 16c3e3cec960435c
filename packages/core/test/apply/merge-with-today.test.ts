import { expect, test } from "vitest";
import { finishedRun, lines, stateOf } from "../helpers/apply.js";
import { NEVER } from "../helpers/config.js";
import { commitFiles, git, scratchRepo, writeFiles } from "../helpers/scratch.js";

test("an unchanged main tree gives the version back", async () => {
  const { mainTree, version } = finishedRun(scratchRepo(), { "a.txt": "two\n" });
  expect(await mainTree.mergeWithToday(version, NEVER)).toEqual({
    base: { commit: version.baseCommit, branch: "main" },
    includeUncommitted: false,
    tree: version.tree,
    conflicts: [],
  });
});

test("later commits and uncommitted work are merged in, with markers only in the result", async () => {
  const root = scratchRepo({ "a.txt": lines(), "é.txt": "b\n" });
  const { mainTree, version } = finishedRun(root, { "a.txt": lines({ 1: "agent" }), "é.txt": "agent\n" });
  const head = commitFiles(root, { "a.txt": lines({ 10: "later" }) });
  writeFiles(root, { "a.txt": lines({ 10: "later", 20: "mine" }), "é.txt": "mine\n", "new.txt": "new\n" });
  const before = stateOf(root);

  const { base, tree, conflicts } = await mainTree.mergeWithToday(version, NEVER);
  expect(conflicts).toEqual(["é.txt"]);
  expect(git(root, "rev-parse", `${base.commit}^`)).toBe(head);
  expect(`${git(root, "show", `${tree}:a.txt`)}\n`).toBe(lines({ 1: "agent", 10: "later", 20: "mine" }));
  expect(git(root, "show", `${tree}:é.txt`)).toMatch(/^<{7}.*\nmine\n={7}\nagent\n>{7}/);
  expect(git(root, "show", `${tree}:new.txt`)).toBe("new");
  expect(stateOf(root)).toEqual(before);
});
