import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readTree } from "../../../core/test/helpers/scratch.js";
import {
  bareDaemon,
  commitFiles,
  git,
  scratchFolder,
  scratchRepo,
  writeFiles,
} from "../helpers/bare-daemon.js";

const FILES = { "a.txt": "one\n", "mine.txt": "mine\n", "src/old.txt": "old\n", "far/b.txt": "far\n" };
const AGENT = `sed -i s/one/two/ a.txt; mv src/old.txt src/new.txt; git commit -nqam 'By the agent'
  git init -q app; cp a.txt app/index.txt; mkdir empty`;
const CHANGED = "a.txt\napp/index.txt\nsrc/new.txt\nsrc/old.txt";

function cloneOf(origin, name, ...flags) {
  commitFiles(origin, { "far/b.txt": "later\n" });
  git(origin, "config", "uploadpack.allowFilter", "true");
  const root = path.join(scratchFolder(), name);
  git(origin, "clone", "-q", ...flags, `file://${origin}`, root);
  return root;
}

function useGlobalConfig(text) {
  const folder = scratchFolder();
  writeFiles(folder, { config: text });
  vi.stubEnv("GIT_CONFIG_GLOBAL", path.join(folder, "config"));
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Each makes an ordinary repository unusual, or gives another in its place. */
const KINDS = {
  "core.autocrlf, in a shallow clone at a path with spaces and other scripts": (origin) =>
    cloneOf(origin, "my 店 é", "--depth=1", "--config=core.autocrlf=true"),
  "a sparse, partial clone": (origin) => {
    const root = cloneOf(origin, "partial", "--filter=blob:none", "--sparse");
    git(root, "sparse-checkout", "set", "src", "app");
    return root;
  },
  "core.fileMode=false, a split index, an untracked cache and a monitor": (root) => {
    fs.writeFileSync(`${root}/.git/monitor`, "#!/bin/sh\nprintf 'token\\0/\\0'", { mode: 0o755 });
    const settings = { fileMode: false, splitIndex: true, untrackedCache: true, fsmonitor: ".git/monitor" };
    for (const [key, value] of Object.entries(settings)) git(root, "config", `core.${key}`, String(value));
    fs.chmodSync(`${root}/mine.txt`, 0o755);
    git(root, "status");
  },
  "hidden edits, a global gitignore and a branch named clicksmith": (root) => {
    useGlobalConfig(`[user]\nname = A\nemail = a@example.com\n[core]\nexcludesFile = ${root}/.git/global\n`);
    writeFiles(root, {
      ".git/global": "*.key\n",
      "my.key": "key",
      "mine.txt": "hid\n",
      "far/b.txt": "hid\n",
    });
    git(root, "update-index", "--assume-unchanged", "mine.txt");
    git(root, "update-index", "--skip-worktree", "far/b.txt");
    git(root, "branch", "-m", "clicksmith");
  },
};

describe.each([true, false])("with bubblewrap: %s", (bubblewrap) => {
  test.each(Object.keys(KINDS))("a change is applied and reverted with %s", async (kind) => {
    const plain = scratchRepo(FILES);
    const root = KINDS[kind](plain) ?? plain;
    const hook = "#!/bin/sh\n[ -d app ] || exit 0; sed -i s/two/hooked/ app/*; git add app";
    fs.writeFileSync(`${root}/.git/hooks/pre-commit`, hook, { mode: 0o755 });
    writeFiles(root, { "src/intended.txt": "intended\n" });
    git(root, "add", "--intent-to-add", "src/intended.txt");
    const state = () => [readTree(root), git(root, "status", "--short"), git(root, "ls-files", "-sv")];
    const before = state();
    const { run, ok, read } = await bareDaemon({ cwd: root, bubblewrap });
    await ok("POST /consent");

    const { runId, status } = await run(`set -e; test ! -e my.key; ${AGENT}`, { includeUncommitted: true });
    expect(status).toBe("plan-ready");
    await ok(`POST /apply/${runId}`, { commit: true });
    expect(git(root, "diff", "--name-only", "--no-renames", "HEAD^", "HEAD")).toBe(CHANGED);
    expect(git(root, "cat-file", "-s", "HEAD:a.txt")).toBe("4");
    expect(read("a.txt")).toBe(before[0]["a.txt"].replace("one", "two"));
    expect(read("app/index.txt")).toBe(before[0]["a.txt"].replace("one", "hooked"));
    expect(git(root, "status", "--short")).toBe(before[1]);

    await ok(`POST /revert/${runId}`, {});
    expect(state()).toEqual(before);
    git(root, "fsck", "--no-dangling");
  });

  test("in place, a change to .gitignore neither takes nor deletes the user's files", async () => {
    const root = scratchRepo({ ".gitignore": ".env\ndata/\n" });
    writeFiles(root, { ".env": "KEY=secret", "data/db": "secret", "notes.txt": "mine" });
    git(root, "init", "-q", "vendor");
    const before = readTree(root);
    const daemon = await bareDaemon({ cwd: root, bubblewrap });
    const { runId } = await daemon.run("echo notes.txt > .gitignore", { isolation: "inplace" });
    // The list of what was ignored outlives the sandbox too.
    const { followUp, ok } = await daemon.restart(() =>
      fs.rmSync(`${root}/.git/clicksmith/sandboxes`, { recursive: true }),
    );
    const { turns } = await followUp(runId, "grep -q KEY .env && touch seen; git init -q app; touch app/a");
    expect(turns.at(-1).files.map((file) => file.path)).toEqual(
      bubblewrap ? [".gitignore"] : [".gitignore", "seen"],
    );
    expect(turns.at(-1).ignoredChanges).toEqual([".env", "app/", "data/db"]);

    await ok(`POST /revert/${runId}`, {});
    expect(readTree(root)).toEqual({ ...before, "app/a": "" });
  });
});

test("with no name in git's config, a run works, and its commit is refused with git's advice", async () => {
  const root = scratchRepo(FILES);
  useGlobalConfig("[user]\nuseConfigOnly = true\n");
  writeFiles(root, { "mine.txt": "edited\n" });
  const { run, ok, refused, read } = await bareDaemon({ cwd: root });
  const { runId } = await run("echo two > a.txt", { includeUncommitted: true });
  expect(await refused(`POST /apply/${runId}`, { commit: true })).toMatchObject({
    code: "GIT_FAILED",
    error: expect.stringContaining("user.name"),
  });
  expect(read("a.txt")).toBe("one\n");
  await ok(`POST /apply/${runId}`, { commit: false });
  expect(read("a.txt")).toBe("two\n");
});
