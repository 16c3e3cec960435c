import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import isomorphic from "isomorphic-git";
import { describe, expect, test } from "vitest";
import { edit, expectRefusal, finishedRun, leftovers, lines, read, statusOf } from "../helpers/apply.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const START = {
  "a.txt": lines(),
  "old name.txt": lines({}, "moved"),
  "becomes-folder": "file\n",
  "becomes-file/inner.txt": "inner\n",
  "becomes-link": "file\n",
  "run.sh": "echo\n",
  "gone/last.txt": "last\n",
};

function everyKindOfEdit(folder: string) {
  const at = (name: string) => path.join(folder, name);
  edit(folder, { "becomes-folder": null, "becomes-file": "file now\n", "becomes-link": null, gone: null });
  writeFiles(folder, {
    "a.txt": "crlf\r\nno final newline",
    "latin1.txt": Buffer.from("caf\xe9\n", "latin1"),
    "z.bin": Buffer.from([0, 255, 13, 10, 0]),
    empty: "",
    "becomes-folder/deep/inner.txt": "inner\n",
    '-a "b"\t\n*[ü]\\ 日本.txt': "odd\n",
    ":(top)x": "magic\n",
  });
  if (process.platform === "linux")
    fs.writeFileSync(Buffer.from(`${at("not-utf8-")}\xff`, "latin1"), "raw\n");
  fs.renameSync(at("old name.txt"), at("new name.txt"));
  fs.symlinkSync("../outside", at("becomes-link"));
  fs.chmodSync(at("run.sh"), 0o755);
}

describe.each([
  ["SHA-1", []],
  ["SHA-256", ["--object-format=sha256"]],
])("in a %s repository", (_, init) => {
  test.each([true, false])("every kind of edit arrives and reverts exactly (commit: %s)", async (commit) => {
    const root = scratchRepo(START, init);
    const expected = scratchFolder();
    writeFiles(expected, START);
    const original = readTree(expected);
    everyKindOfEdit(expected);
    const { apply, revert, version, run } = finishedRun(root, everyKindOfEdit);

    await apply({ commit });
    expect(readTree(root)).toEqual(readTree(expected));
    expect(fs.existsSync(path.join(root, "gone"))).toBe(false);
    expect(git(root, "rev-parse", "HEAD")).toBe(commit ? run.revert.appliedCommit : version.baseCommit);
    expect(git(root, "write-tree")).toBe(git(root, "rev-parse", "HEAD^{tree}"));
    expect(git(root, "write-tree") === version.tree).toBe(commit);
    // Plumbing trusts the index's times, so this shows that they were noted.
    expect(git(root, "diff-files", "--name-only") === "").toBe(commit);

    await revert();
    expect(readTree(root)).toEqual(original);
    expect(statusOf(root)).toEqual([]);
    expect(git(root, "rev-list", "--count", "HEAD")).toBe(commit ? "3" : "1");
    expect(leftovers(root)).toEqual([]);
  });
});

test("another reader finds the user's commit, with the message as it was given", async () => {
  const root = scratchRepo();
  git(root, "config", "i18n.commitEncoding", "ISO-8859-1");
  const { apply, run, version } = finishedRun(root, { "a.txt": "two\n" });
  const message = "#1 --amend $(naïve) `x`\n\nBody";
  await apply({ message });

  const { commit } = await isomorphic.readCommit({ fs, dir: root, oid: run.revert.appliedCommit });
  expect(commit).toMatchObject({
    message: `${message}\n`,
    tree: version.tree,
    parent: [run.revert.previousHead],
    author: { name: "Test" },
  });
  expect(git(root, "log", "-1", "--format=%s", "--encoding=UTF-8")).toContain("naïve");
  expect(git(root, "reflog", "-1", "main")).toContain(`clicksmith: apply ${run.runId}`);
});

test("the user's diff, colour and whitespace settings change nothing", async () => {
  const root = scratchRepo({ "a.txt": lines() });
  const settings = {
    "color.ui": "always",
    "diff.noprefix": "true",
    "diff.external": "false",
    "diff.renames": "copies",
    "core.abbrev": "5",
    "core.splitIndex": "true",
    "core.untrackedCache": "true",
    "index.version": "4",
    "apply.whitespace": "error",
    "merge.conflictStyle": "zdiff3",
  };
  for (const entry of Object.entries(settings)) git(root, "config", ...entry);
  const { apply } = finishedRun(root, { "a.txt": lines({ 2: "trailing  " }) });
  writeFiles(root, { "a.txt": lines({ 15: "mine" }) });
  git(root, "add", "a.txt");
  await apply();
  expect(read(root, "a.txt")).toBe(lines({ 2: "trailing  ", 15: "mine" }));
  expect(statusOf(root)).toEqual(["M  a.txt"]);
});

test.each([true, false])("a tree that names `.git` writes nothing there (commit: %s)", async (commit) => {
  const root = scratchRepo();
  const { apply, version } = finishedRun(root, {});
  const mktree = (line: string) =>
    execFileSync("git", ["mktree"], { cwd: root, input: line, encoding: "utf8" }).trim();
  const inner = mktree(`100755 blob ${git(root, "rev-parse", "HEAD:a.txt")}\tplanted\n`);
  version.tree = mktree(`${git(root, "ls-tree", "HEAD")}\n040000 tree ${inner}\t.git\n`);
  await expectRefusal(root, () => apply({ commit }), "GIT_FAILED");
  expect(fs.existsSync(path.join(root, ".git/planted"))).toBe(false);
});

test("`eol` attributes hold, also those that the patch brings", async () => {
  const crlf = (text: string) => text.replaceAll("\n", "\r\n");
  const root = scratchRepo({ ".gitattributes": "*.bat eol=crlf\n", "a.bat": crlf(lines()) });
  const first = finishedRun(root, { "a.bat": lines({ 2: "agent" }) });
  writeFiles(root, { "a.bat": crlf(lines({ 15: "mine" })) });
  await first.apply();
  expect(read(root, "a.bat")).toBe(crlf(lines({ 2: "agent", 15: "mine" })));
  expect(git(root, "show", "HEAD:a.bat")).toBe(lines({ 2: "agent" }).trimEnd());

  await finishedRun(root, { ".gitattributes": "*.bat eol=crlf\n*.cmd eol=crlf\n", "b.cmd": "b\n" }).apply();
  expect(read(root, "b.cmd")).toBe("b\r\n");
  expect(statusOf(root)).toEqual([" M a.bat"]);
});

test("an LFS file arrives as its content and is committed as a pointer", async () => {
  const root = scratchRepo();
  git(root, "lfs", "install", "--local", "--skip-repo");
  git(root, "lfs", "track", "*.bin");
  commitFiles(root, { "old.bin": randomBytes(2000) });
  const content = randomBytes(3000);
  await finishedRun(root, { "old.bin": content, "new.bin": content }).apply({ noVerify: true });
  for (const name of ["old.bin", "new.bin"]) {
    expect(fs.readFileSync(path.join(root, name))).toEqual(content);
    expect(git(root, "show", `HEAD:${name}`)).toContain("oid sha256:");
  }
  expect(statusOf(root)).toEqual([]);
});

test("a filter that fails leaves every file as it was", async () => {
  const root = scratchRepo({ ".gitattributes": "z.txt filter=broken\n", "a.txt": "a\n", "z.txt": "z\n" });
  const { apply } = finishedRun(root, { "a.txt": "A\n", "z.txt": "Z\n" });
  for (const entry of Object.entries({ clean: "cat", smudge: "false", required: "true" })) {
    git(root, "config", `filter.broken.${entry[0]}`, entry[1]);
  }
  expect((await expectRefusal(root, apply, "GIT_FAILED")).message).toContain("broken");
});

test("a filter runs from the user's tree, also when the patch changes attributes and its script", async () => {
  const root = scratchRepo({ ".gitattributes": "*.up filter=upper\n", "filter.sh": "tr a-z A-Z" });
  const { apply } = finishedRun(root, {
    ".gitattributes": "*.up filter=upper\n*.bin binary\n",
    "filter.sh": "echo by the agent",
    "a.up": "word\n",
  });
  git(root, "config", "filter.upper.smudge", "sh filter.sh");
  await apply();
  expect(read(root, "a.up")).toBe("WORD\n");
});

test("a linked worktree gets the commit on its own branch", async () => {
  const main = scratchRepo();
  const root = path.join(scratchFolder(), "linked tree");
  git(main, "worktree", "add", "-q", "-b", "side", root);
  await finishedRun(root, { "a.txt": "two\n" }).apply();
  expect(git(main, "show", "side:a.txt")).toBe("two");
  expect([read(main, "a.txt"), read(root, "a.txt")]).toEqual(["one\n", "two\n"]);
  expect([...statusOf(main), ...statusOf(root), ...leftovers(root)]).toEqual([]);
});

test("a detached HEAD moves, and no branch with it", async () => {
  const root = scratchRepo();
  git(root, "switch", "-q", "--detach");
  const { apply, run } = finishedRun(root, { "a.txt": "two\n" });
  await apply();
  expect(git(root, "rev-parse", "HEAD", "main")).toBe(
    `${run.revert.appliedCommit}\n${run.revert.previousHead}`,
  );
});

test("a submodule keeps its files and edits, and a new pointer to it is committed", async () => {
  const library = scratchRepo();
  const root = scratchRepo();
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib");
  commitFiles(root, {});
  git(root, "config", "submodule.recurse", "true");
  const newer = commitFiles(library, { "a.txt": "newer\n" });
  const { apply } = finishedRun(root, (folder) => {
    writeFiles(folder, { "a.txt": "two\n" });
    fs.mkdirSync(path.join(folder, "other"));
    for (const name of ["lib", "other"])
      git(folder, "update-index", "--add", "--cacheinfo", `160000,${newer},${name}`);
  });
  writeFiles(root, { "lib/a.txt": "mine\n" });
  await apply();
  expect(git(root, "rev-parse", "HEAD:lib", ":lib")).toBe(`${newer}\n${newer}`);
  expect(read(root, "lib/a.txt")).toBe("mine\n");
  expect(statusOf(root)).toEqual([" M lib"]);
});

test.each(["--no-sparse-index", "--sparse-index"])("a sparse checkout stays sparse (%s)", async (kind) => {
  const root = scratchRepo({ "in/a.txt": "a\n", "out/b.txt": "b\n", "out/c.txt": "c\n", "far/d.txt": "d\n" });
  const { apply, version } = finishedRun(root, { "in/a.txt": "A\n", "out/b.txt": "B\n", "out/c.txt": null });
  git(root, "sparse-checkout", "set", kind, "in");
  await expectRefusal(root, () => apply({ commit: false }), "CONFLICT", ["out/b.txt", "out/c.txt"]);
  await apply();
  expect(git(root, "rev-parse", "HEAD^{tree}")).toBe(version.tree);
  expect(readTree(root)).toEqual({ "in/a.txt": "A\n" });
  expect(git(root, "ls-files", "-t")).toBe("S far/d.txt\nH in/a.txt\nS out/b.txt");
  expect(statusOf(root)).toEqual([]);
});

test("the commit is signed when the user signs, and refused when that fails", async () => {
  const root = scratchRepo();
  const key = path.join(scratchFolder(), "key");
  const { apply } = finishedRun(root, { "a.txt": "two\n" });
  const settings = { "commit.gpgSign": "yes", "gpg.format": "ssh", "user.signingKey": key };
  for (const entry of Object.entries(settings)) git(root, "config", ...entry);
  await expectRefusal(root, apply, "GIT_FAILED");

  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  fs.writeFileSync(`${key}.allowed`, `test@example.com ${fs.readFileSync(`${key}.pub`, "utf8")}`);
  await apply();
  expect(git(root, "-c", `gpg.ssh.allowedSignersFile=${key}.allowed`, "log", "-1", "--format=%G?")).toBe("G");
});

test("5,000 files and a 50 MB binary arrive", async () => {
  const root = scratchRepo();
  const big = randomBytes(50 * 1024 * 1024);
  git(root, "config", "core.compression", "0");
  const many = Array.from({ length: 5000 }, (_, at) => [`src/${at % 50}/${at}.txt`, `${at % 10}\n`]);
  await finishedRun(root, { ...Object.fromEntries(many), "big.bin": big }).apply();
  expect(fs.readFileSync(path.join(root, "big.bin")).equals(big)).toBe(true);
  expect(git(root, "ls-files").split("\n")).toHaveLength(5002);
  expect(git(root, "diff-index", "--name-only", "HEAD")).toBe("");
});
