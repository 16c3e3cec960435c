import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { NEVER } from "../helpers/config.js";
import { BOTH_WAYS, startSandboxes } from "../helpers/sandboxes.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const LINES = Array.from({ length: 30 }, (_, line) => `line ${line}\n\n`).join("");
const FILES = {
  ".gitattributes": "*.bat text eol=crlf\n*.conv diff=upper\n",
  "crlf.txt": "one\r\ntwo\r\n",
  "run.bat": "one\r\n",
  "latin.txt": Buffer.from("caf\xe9\n", "latin1"),
  "lines.conv": LINES,
  "old.txt": `old\n${LINES}`,
  "tool.sh": "true\n",
  "same-size.txt": "aaaa\n",
  "to-folder": "file\n",
  "to-repo": "file that becomes a repository\n",
  "to-file/inner.txt": "inner\n",
  "to-link/inner.txt": "linked\n",
  "src/kept.txt": "kept\n",
  "zz.bin": Buffer.from([0, 1, 2, 255]),
};
const EDITS = String.raw`
  printf 'three \r\n' >> crlf.txt; printf 'two\r\n' >> run.bat; printf 'na\357ve' >> latin.txt
  git commit -qam 'By the agent'
  sed -i 's/line 15/changed/' lines.conv; git update-index --assume-unchanged lines.conv
  mv old.txt src/new.txt; chmod +x tool.sh; ln -s ../tool.sh src/link; : > empty
  cp -p same-size.txt stamp; echo bbbb > same-size.txt; touch -r stamp same-size.txt; rm stamp
  rm to-folder; mkdir to-folder; echo in > to-folder/in.txt
  rm -r to-file; echo now a file > to-file
  rm -r to-link; ln -s src to-link
  git init -q app; git init -q app/deep; echo app > app/index.js; echo deep > app/deep/index.js
  rm to-repo; git init -q to-repo; echo r > to-repo/r; git -C to-repo add r; git -C to-repo commit -qm r
  for name in 'a b' -dash ':(top)*' 'quo"te\' 日本語 "$(printf 'new\nline')" "$(printf 'bad\377')"; do
    printf '%s' "$name" > "./$name"
  done
  head -c 100000 /dev/urandom >> zz.bin`;
const HOSTILE_SETTINGS = {
  "color.ui": "always",
  "diff.noprefix": "true",
  "diff.context": "0",
  "diff.external": "false",
  "diff.upper.textconv": "tr a-z A-Z <",
  "diff.suppressBlankEmpty": "true",
  "diff.relative": "true",
  "status.showUntrackedFiles": "no",
  "core.quotePath": "false",
  "core.safecrlf": "true",
  "core.splitIndex": "true",
  "core.ignoreStat": "true",
  "core.trustctime": "false",
};

/** The files that plain git makes from the patch, in a clone with no settings. */
function applied(root, patchFile) {
  const clone = scratchFolder("clone");
  git(clone, "clone", "-q", root, ".");
  git(clone, "apply", "--index", "--whitespace=nowarn", patchFile);
  return clone;
}

describe("every kind of edit arrives exactly", () => {
  test.each([
    { name: "confined", bubblewrap: true },
    { name: "unconfined", bubblewrap: false },
    { name: "in SHA-256", init: ["--object-format=sha256"] },
    {
      name: "on a branch in SHA-256",
      init: ["--object-format=sha256"],
      isolation: "branch",
      bubblewrap: false,
    },
    { name: "whatever the user's settings", settings: HOSTILE_SETTINGS },
    { name: "from a subfolder of a linked worktree", linked: true },
  ])("$name", async ({ bubblewrap = true, init, isolation, settings, linked }) => {
    let root = scratchRepo(FILES, init);
    if (linked) {
      const other = path.join(scratchFolder(), 'with "space" é');
      git(root, "worktree", "add", "-qb", "other", other);
      root = other;
    }
    for (const [key, value] of Object.entries(settings ?? {})) git(root, "config", key, value);
    vi.stubEnv("GIT_DIFF_OPTS", settings && "-u0");
    const { start, sh, snapshot, sandboxes, patchFile } = await startSandboxes(path.join(root, "src"), {
      bubblewrap,
    });
    const sandbox = await start({ isolation });
    await sh(sandbox, EDITS);
    const result = await snapshot(sandbox);

    expect(readTree(applied(root, patchFile))).toEqual(readTree(sandbox.info.path));
    expect(result.files).toContainEqual({ path: "src/new.txt", oldPath: "old.txt", status: "renamed" });
    expect(result.files).toContainEqual({ path: "日本語", status: "added" });
    expect(result.ignoredChanges).toBeUndefined();
    expect((await buffer(sandboxes.patchOf(result))).equals(fs.readFileSync(patchFile))).toBe(true);
    vi.unstubAllEnvs();
  });
});

test.each(["worktree", "inplace"])("names that git refuses are told of, with %s", async (isolation) => {
  const { start, sh, snapshot } = await startSandboxes(scratchRepo());
  const sandbox = await start({ isolation });
  await sh(
    sandbox,
    "mkdir -p .GIT fixture/.git; touch .GIT/a git~1 fixture/.git/HEAD fixture/a .github; ln -s a .gitmodules",
  );
  expect(await snapshot(sandbox)).toMatchObject({
    files: [{ path: ".github" }, { path: "fixture/a" }],
    ignoredChanges: [".GIT/a", ".gitmodules", "fixture/.git", "git~1"],
  });
});

describe.each(BOTH_WAYS)("with bubblewrap: $bubblewrap", (way) => {
  test("ignored files and ours stay out of the patch, and are named", async () => {
    const root = scratchRepo({
      ".gitignore": "dist/\n*.log\n",
      ".clicksmith/agents.config.json.example": "{}",
    });
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    await sh(
      sandbox,
      `mkdir dist .CLICKSMITH; touch dist/a.js x.log .CLICKSMITH/x .clicksmith/agents.config.json
       rm .clicksmith/*.example; git add -Af; git commit -qm Force`,
    );
    expect(await snapshot(sandbox)).toMatchObject({
      tree: git(root, "rev-parse", "HEAD^{tree}"),
      files: [],
      ignoredChanges: [
        ".CLICKSMITH/x",
        ".clicksmith/agents.config.json",
        ".clicksmith/agents.config.json.example",
        "dist/",
        "x.log",
      ],
    });
  });

  test("a sparse checkout stays sparse, and what it leaves out is not deleted", async () => {
    const root = scratchRepo({ "in/a": "a\n", "out/b": "b\n", "out/c": "c\n" });
    git(root, "sparse-checkout", "set", "--sparse-index", "in");
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    expect(await sh(sandbox, "ls; git status --short")).toBe("in");
    await sh(sandbox, "echo more >> in/a; mkdir out; echo new > out/new; echo other > out/c");
    expect((await snapshot(sandbox)).files.map(({ path, status }) => `${status} ${path}`)).toEqual([
      "modified in/a",
      "modified out/c",
      "added out/new",
    ]);
  });

  test("LFS files are real in the sandbox and pointers in the patch", async () => {
    const root = scratchRepo();
    git(root, "lfs", "install", "--local");
    git(root, "lfs", "track", "*.png");
    commitFiles(root, { "a.png": "first picture" });
    const { start, sh, snapshot, patchFile } = await startSandboxes(root, way);
    const sandbox = await start();
    expect(
      await sh(sandbox, "cat a.png; printf 'second picture' > b.png; git add -A; git commit -qm Add"),
    ).toBe("first picture");
    expect((await snapshot(sandbox)).files).toEqual([{ path: "b.png", status: "added" }]);
    expect(fs.readFileSync(patchFile, "utf8")).toContain("+oid sha256:");
    git(root, "apply", "--index", patchFile);
    expect(fs.readFileSync(path.join(root, "b.png"), "utf8")).toBe("second picture");
  });

  test("a submodule has its files, and edits in it are named and not brought", async () => {
    const root = scratchRepo();
    git(
      root,
      "-c",
      "protocol.file.allow=always",
      "submodule",
      "add",
      scratchRepo({ "lib.js": "lib\n" }),
      "vendor/lib",
    );
    git(root, "commit", "-qm", "Add lib");
    git(root, "config", "submodule.recurse", "true");
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    expect(await sh(sandbox, "cat vendor/lib/lib.js; echo edit >> vendor/lib/lib.js; echo two > a.txt")).toBe(
      "lib",
    );
    expect(await snapshot(sandbox)).toMatchObject({
      files: [{ path: "a.txt", status: "modified" }],
      ignoredChanges: ["vendor/lib/lib.js"],
    });
    expect(git(root, "status", "--short", "--", "vendor")).toBe("");
  });
});

test("taking the patch runs no hook and no git config that an agent wrote", async () => {
  const root = scratchRepo({ ".gitmodules": "" });
  git(root, "update-index", "--add", "--cacheinfo", `160000,${git(root, "rev-parse", "HEAD")},sub`);
  git(root, "commit", "-qm", "Add a submodule");
  fs.mkdirSync(path.join(root, "sub"));
  git(root, "config", "core.hooksPath", "hooks");
  const marker = path.join(scratchFolder(), "ran");
  const { start, snapshot } = await startSandboxes(root);
  const sandbox = await start();
  const files = sandbox.info.path;
  writeFiles(files, { "hooks/post-index-change": `#!/bin/sh\ntouch ${marker}\n` });
  fs.chmodSync(path.join(files, "hooks/post-index-change"), 0o755);
  git(files, "clone", "-q", root, "sub");
  git(path.join(files, "sub"), "checkout", "-q", "HEAD^");
  git(path.join(files, "sub"), "config", "core.fsmonitor", `touch ${marker}`);

  await sandbox.restore(await snapshot(sandbox), NEVER);
  expect(fs.existsSync(marker)).toBe(false);
  git(files, "add", "-A");
  expect(fs.existsSync(marker)).toBe(true);
});

test("the user's filters apply, and are their own copies and not the agent's", async () => {
  const root = scratchRepo({ ".gitattributes": "*.up filter=upper\n", "filter.sh": "tr a-z A-Z" });
  git(root, "config", "filter.upper.clean", "sh filter.sh");
  const { start, sh, snapshot } = await startSandboxes(root);
  const sandbox = await start();
  await sh(sandbox, "echo word > a.up; echo 'echo by the agent' > filter.sh");
  expect(git(root, "show", `${(await snapshot(sandbox)).tree}:a.up`)).toBe("WORD");
});

test("a relative folder on PATH leads the daemon to no program of the agent's", async () => {
  const marker = path.join(scratchFolder(), "ran");
  const { start, sh, snapshot } = await startSandboxes(scratchRepo());
  vi.stubEnv("PATH", `./bin:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const sandbox = await start();
  await sh(sandbox, `mkdir bin; printf '#!/bin/sh\\ntouch ${marker}' > bin/git; chmod +x bin/git`);
  const result = await snapshot(sandbox);
  await sandbox.restore(result, NEVER);
  expect(fs.existsSync(marker)).toBe(false);
  expect(result.files).toEqual([{ path: "bin/git", status: "added" }]);
});

test("nested repositories that are empty, or have a name that git refuses, hold up no patch", async () => {
  const { start, sh, snapshot } = await startSandboxes(scratchRepo());
  const sandbox = await start();
  await sh(sandbox, "for name in empty git~1 a a/b a/b/c; do git init -q $name; done; touch a/b/c/file");
  expect((await snapshot(sandbox)).files).toEqual([{ path: "a/b/c/file", status: "added" }]);
});

test("a failed snapshot keeps the last patch", async () => {
  const { start, sh, snapshot, patchFile, sandboxes } = await startSandboxes(scratchRepo());
  const sandbox = await start();
  await sh(sandbox, "echo two > a.txt");
  const result = await snapshot(sandbox);
  fs.rmSync(sandbox.info.path, { recursive: true });
  await expect(snapshot(sandbox, 2)).rejects.toMatchObject({ code: "GIT_FAILED" });
  expect(fs.readFileSync(patchFile, "utf8")).toContain("+two");
  await expect(buffer(sandboxes.patchOf({ ...result, tree: "1".repeat(40) }))).rejects.toMatchObject({
    code: "GIT_FAILED",
  });
});
