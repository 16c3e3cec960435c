import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { finishedRun, leftovers, lines, stateOf } from "../helpers/apply.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

// APPLY_SEEDS=2000 goes further.
const SEEDS = Array.from({ length: Number(process.env.APPLY_SEEDS ?? 50) }, (_, at) => at + 1);
const TRACKED = ["a.txt", "b.txt", "src/c.txt", "src/d.txt", "lib/deep/e.txt"];
const NAMES = [...TRACKED, "new.txt", "src/new é.txt", "lib/deep", "a.txt/inner", "more/f.txt"];
const outcomes = new Set<string>();

function randomFrom(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: <Item>(items: Item[]) => items[below(items.length)] as Item };
}

function randomEdits(folder: string, { below, pick }: ReturnType<typeof randomFrom>, count: number) {
  const at = (name: string) => path.join(folder, name);
  const makeRoom = (name: string) => {
    const parent = Object.keys(readTree(folder)).find((file) => name.startsWith(`${file}/`));
    fs.rmSync(at(parent ?? name), { recursive: true, force: true });
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    return at(name);
  };
  const editLine = (file: string) => {
    const text = fs.readFileSync(at(file), "latin1").split("\n");
    text[below(text.length)] = `edit ${below(1e6)} \xe9\r`;
    fs.writeFileSync(at(file), text.join("\n"), "latin1");
  };
  const edits = [
    ...Array<typeof editLine>(7).fill(editLine),
    () => fs.writeFileSync(makeRoom(pick(NAMES)), lines({}, `fresh ${below(1e6)}`)),
    () => fs.writeFileSync(makeRoom(pick(NAMES)), Buffer.from([0, below(256), 13, 10])),
    () => fs.symlinkSync(`target-${below(1e6)}`, makeRoom(pick(NAMES))),
    (file: string) => fs.chmodSync(at(file), 0o755),
    (file: string) => fs.unlinkSync(at(file)),
    (file: string) => fs.renameSync(at(file), makeRoom(`renamed-${below(3)}/${below(1e6)}.txt`)),
  ];
  for (let made = 0; made < count; made++) {
    const files = Object.entries(readTree(folder)).filter(([, content]) => !content.startsWith("->"));
    if (files.length > 0) pick(edits)(Buffer.from(pick(files)[0], "latin1").toString());
  }
}

/** What `git cherry-pick` makes of a step on a tree, with and without following folders. Empty on a conflict. */
function plainMerges(root: string, [from, to]: string[], onto: string) {
  const picked = git(root, "commit-tree", `${to}^{tree}`, "-p", from as string, "-m", "Theirs");
  const folder = scratchFolder("oracle");
  git(
    root,
    "worktree",
    "add",
    "-q",
    "--detach",
    folder,
    git(root, "commit-tree", `${onto}^{tree}`, "-m", "Ours"),
  );
  return [true, false].map((follow) => {
    git(folder, "reset", "-q", "--hard");
    const args = ["-c", `merge.directoryRenames=${follow}`, "cherry-pick", "--no-commit", picked];
    return spawnSync("git", args, { cwd: folder }).status === 0 ? git(folder, "write-tree") : "conflict";
  });
}

function filesAsTree(root: string) {
  const env = { ...process.env, GIT_INDEX_FILE: path.join(scratchFolder(), "index") };
  spawnSync("git", ["add", "-A"], { cwd: root, env });
  return spawnSync("git", ["write-tree"], { cwd: root, env, encoding: "utf8" }).stdout.trim();
}

test.each(SEEDS)("apply equals plain git's merge or changes nothing (seed %i)", async (seed) => {
  const random = randomFrom(seed);
  const root = scratchRepo(Object.fromEntries(TRACKED.map((name) => [name, lines({}, name)])));
  const { apply, version } = finishedRun(root, (folder) => randomEdits(folder, random, 1 + random.below(4)));
  randomEdits(root, random, random.below(3));
  const head = commitFiles(root, {});
  randomEdits(root, random, random.below(3));
  git(root, "add", "-A");
  randomEdits(root, random, random.below(3));
  writeFiles(root, { "untracked.txt": "mine\n" });
  const commit = random.below(3) > 0;

  const before = { state: stateOf(root), index: git(root, "write-tree"), files: filesAsTree(root) };
  const refusal = await apply({ commit }).catch((error) => error);
  const after = stateOf(root);
  expect(leftovers(root)).toEqual([]);
  outcomes.add(refusal?.code ?? `applied with commit: ${commit}`);

  const patch = [version.baseCommit, version.tree];
  const [committed] = commit ? plainMerges(root, patch, head) : [git(root, "rev-parse", `${head}^{tree}`)];
  const step = commit ? [head, committed as string] : patch;
  const merges = (onto: string) => (committed === "conflict" ? [committed] : plainMerges(root, step, onto));
  const [index, files] = [commit ? merges(before.index) : [before.index], merges(before.files)];

  const actual = {
    head: git(root, "rev-parse", "HEAD^{tree}"),
    index: git(root, "write-tree"),
    files: filesAsTree(root),
  };
  const merged = { head: committed, index: expect.toBeOneOf(index), files: expect.toBeOneOf(files) };
  const untracked = git(root, "ls-files", "-z", "--others").split("\0");
  const reasons: Record<string, boolean> = {
    CONFLICT: [...index, ...files].includes("conflict"),
    FILE_IN_THE_WAY: refusal?.details?.conflicts?.every((file: string) => untracked.includes(file)),
    NO_CHANGES: commit ? committed === actual.head : files.includes(before.files),
  };
  expect(refusal ? { ...after, justified: reasons[refusal.code] ?? refusal } : actual).toEqual(
    refusal ? { ...before.state, justified: true } : merged,
  );
});

test("the seeds reach both kinds of apply, and a conflict", () => {
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["applied with commit: true", "applied with commit: false", "CONFLICT"]),
  );
});
