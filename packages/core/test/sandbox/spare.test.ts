import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { NEVER } from "../helpers/config.js";
import { BOTH_WAYS, startSandboxes } from "../helpers/sandboxes.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

/** Tells a file from a new one of the same name. */
const identity = (folder, name) => {
  const { ino, birthtimeMs } = fs.statSync(path.join(folder, name));
  return [ino, birthtimeMs];
};

test.each(BOTH_WAYS)(
  "the spare is unknown to git, and an agent that waits in it does the run, with %o",
  async (way) => {
    const root = scratchRepo({ "a.txt": "one\n", ".gitignore": "node_modules\n" });
    writeFiles(root, { "node_modules/dep": "dep\n" });
    const { prepare, start, launcher, snapshot, sh } = await startSandboxes(root, way);
    const spare = await prepare();
    expect((await prepare()).sandbox).toBe(spare.sandbox);
    const { policy } = spare.sandbox;
    const script = "cat a.txt; read _; cat node_modules/dep; echo two > a.txt; git commit -qam Edit; pwd -P";
    const agent = await launcher.launch({
      command: "sh",
      args: ["-ec", script],
      cwd: policy.root,
      policy,
      stdin: "pipe",
    });
    expect(git(root, "status", "--short")).toBe("");
    expect(git(root, "for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
    expect(git(root, "worktree", "list").split("\n")).toHaveLength(1);

    const sandbox = await start();
    expect([sandbox === spare.sandbox, sandbox.runId]).toEqual([true, spare.runId]);
    agent.stdin.end("\n");
    expect(await text(agent.stdout)).toBe(`one\ndep\n${policy.root}\n`);
    expect((await snapshot(sandbox)).files).toEqual([{ path: "a.txt", status: "modified" }]);
    expect(await sh(sandbox, "git log -1 --format=%s")).toBe("Edit");
  },
);

test("the spare's index settles, and an edit of the same size is still seen", async () => {
  const root = scratchRepo();
  const { prepare, start, sh, snapshot } = await startSandboxes(root);
  const { runId } = await prepare();
  const second = (name) => Math.floor(fs.statSync(path.join(root, name)).mtimeMs / 1000);
  await expect
    .poll(() => second(`.git/clicksmith/sandboxes/${runId}/index`))
    .toBeGreaterThan(second(`.clicksmith/worktrees/${runId}/a.txt`));
  const sandbox = await start();
  await sh(sandbox, "echo two > a.txt");
  expect((await snapshot(sandbox)).files).toHaveLength(1);
});

test.each([
  ["a new commit", (root) => commitFiles(root, { "a.txt": "two\n" })],
  [
    "new line endings",
    (root) => commitFiles(root, { ".gitattributes": "*.txt eol=crlf\n", "a.txt": "one\r\n" }),
  ],
  ["new instructions", (root) => writeFiles(root, { "CLAUDE.local.md": "changed" })],
])("after %s the sandbox is up to date, and a waiting agent is not kept", async (_, change) => {
  const root = scratchRepo({ "a.txt": "one\n", ".gitignore": "*.local.md\n" });
  writeFiles(root, { "CLAUDE.local.md": "first" });
  const { prepare, start, sh } = await startSandboxes(root);
  const evicted = [];
  const spare = await prepare({}, async (old) => void evicted.push(old));
  change(root);
  const sandbox = await start();
  expect([sandbox === spare.sandbox, evicted.map((each) => each === spare.sandbox)]).toEqual([false, [true]]);
  expect(readTree(sandbox.info.path)).toEqual(readTree(root));
  expect(await sh(sandbox, "git rev-parse HEAD; git status --short")).toBe(git(root, "rev-parse", "HEAD"));
});

test("a spare for uncommitted work matches while the files stay the same", async () => {
  const root = scratchRepo();
  writeFiles(root, { "a.txt": "mine\n" });
  const { prepare, start } = await startSandboxes(root);
  const spare = await prepare({ includeUncommitted: true });
  const sandbox = await start({ includeUncommitted: true });
  expect(sandbox).toBe(spare.sandbox);
  expect(readTree(sandbox.info.path)).toEqual({ "a.txt": "mine\n" });
});

test("a spare that is made anew is another sandbox, even at the same commit", async () => {
  const root = scratchRepo({ ".gitignore": "*.local.md\nnode_modules\n" });
  const { prepare } = await startSandboxes(root);
  const spares = new Set([(await prepare()).sandbox]);
  await prepare({ includeUncommitted: true });
  for (const name of [
    undefined,
    "CLAUDE.local.md",
    "CLAUDE.local.md",
    "node_modules/a/x",
    "node_modules/b/x",
  ]) {
    if (name) writeFiles(root, { [name]: "x".repeat(spares.size) });
    spares.add((await prepare()).sandbox);
  }
  expect(spares.size).toBe(6);
});

test("with no bubblewrap, copied dependencies are kept when the commit moves, and follow an install", async () => {
  const root = scratchRepo({ ".gitignore": "node_modules\n" });
  writeFiles(root, { "node_modules/a/index.js": "" });
  const { prepare, start } = await startSandboxes(root, { bubblewrap: false });
  const files = (await prepare()).sandbox.info.path;
  const copy = identity(files, "node_modules/a/index.js");
  commitFiles(root, { "new.txt": "" });
  await prepare();
  expect(identity(files, "node_modules/a/index.js")).toEqual(copy);
  writeFiles(root, { "node_modules/b/index.js": "" });
  expect(readTree((await start()).info.path)).toEqual(readTree(root));
});

test("a promised spare goes to its own run, and an id that is handed back is given again", async () => {
  const { prepare, sandboxes } = await startSandboxes(scratchRepo());
  const spare = await prepare();
  await sandboxes.open({ ...spare.sandbox.info, runId: "preview" }, NEVER);
  const claim = sandboxes.claimRunId();
  expect(claim.runId).toBe(spare.runId);
  expect(sandboxes.claimRunId().runId).not.toBe(spare.runId);
  expect(await prepare()).toBeUndefined();
  claim.release();
  expect((await prepare()).sandbox).toBe(spare.sandbox);
});

test("setup runs in the spare at the sandbox's path, and its output reaches the run", async () => {
  const root = scratchRepo({ ".gitignore": "built\n" });
  const { prepare, open, sh } = await startSandboxes(root, {
    projectConfig: { setup: "pwd -P >> built; echo done" },
  });
  await prepare();
  const sandbox = await open();
  expect(fs.existsSync(path.join(sandbox.info.path, "built"))).toBe(true);
  let output = "";
  await sandbox.provision({ signal: NEVER, onOutput: (chunk) => (output += chunk) });
  expect([output, await sh(sandbox, "cat built")]).toEqual(["done\n", sandbox.info.path]);
});

test("a setup that hangs in the spare holds up no submit, and can be canceled", async () => {
  const signs = scratchFolder();
  const projectConfig = { setup: `touch ${signs}/up; sleep 600`, writable: [signs] };
  const { prepare, open } = await startSandboxes(scratchRepo(), { projectConfig });
  const preparing = prepare();
  await expect.poll(() => fs.readdirSync(signs)).toEqual(["up"]);
  const sandbox = await open();
  await expect(sandbox.provision({ signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(await preparing).toBeUndefined();
});

test("a run that is canceled before its turn has no patch from the spare's setup", async () => {
  const { prepare, open, snapshot } = await startSandboxes(scratchRepo(), {
    projectConfig: { setup: "echo 2 > a.txt; touch made" },
  });
  await prepare();
  expect((await snapshot(await open())).files).toEqual([]);
});

test("a spare that was deleted behind our back is made again", async () => {
  const root = scratchRepo();
  const { prepare, start } = await startSandboxes(root);
  await prepare();
  fs.rmSync(path.join(root, ".git/clicksmith"), { recursive: true });
  fs.rmSync(path.join(root, ".clicksmith"), { recursive: true });
  expect(readTree((await start()).info.path)).toEqual({ "a.txt": "one\n" });
});

describe.each(BOTH_WAYS)("with bubblewrap: $bubblewrap", (way) => {
  test("a finished sandbox is used again, and shows nothing of its run", async () => {
    const root = scratchRepo({
      ".gitignore": "dist\nnode_modules\n",
      ".gitattributes": "* text\n",
      "src/a.txt": "a\n",
      "src/b.txt": "b\n",
      "kept.txt": "",
    });
    writeFiles(root, { "node_modules/dep": "dep" });
    const { start, sh, snapshot, prepare } = await startSandboxes(root, way);
    const first = await start();
    const kept = identity(first.info.path, "kept.txt");
    await sh(
      first,
      `printf 'a\\r\\n' > src/a.txt; rm src/b.txt; mkdir -p src/b.txt dist empty locked/in; touch dist/x new node_modules/x
       git add -A; git commit -qm Earlier; git init -q src; mkfifo src/pipe; chmod 555 src locked/in locked`,
    );
    await snapshot(first);
    await first.dispose();
    commitFiles(root, { "later.txt": "" });

    await prepare();
    const second = await start();
    expect(identity(second.info.path, "kept.txt")).toEqual(kept);
    const listing =
      "find . -mindepth 1 -name .git -prune -print -o -name .clicksmith -prune -o -printf '%p %y %m\\n' | sort; cat src/*; git log --format=%s";
    expect(await sh(second, listing)).toBe(
      execFileSync("sh", ["-c", listing], { cwd: root, encoding: "utf8" }).trimEnd(),
    );
  });

  test("what a run wrote outside a sparse checkout is gone from the next", async () => {
    const root = scratchRepo({ "in/a": "a\n", "out/b": "b\n" });
    git(root, "sparse-checkout", "set", "in");
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const first = await start();
    await sh(first, "mkdir out; echo earlier > out/b");
    await first.dispose();
    const second = await start();
    expect(readTree(second.info.path)).toEqual({ "in/a": "a\n" });
    expect((await snapshot(second)).files).toEqual([]);
  });

  test("the spare follows a sparse checkout that is widened, and then ended", async () => {
    const root = scratchRepo({ "a/1": "", "b/2": "", "c/3": "" });
    git(root, "sparse-checkout", "set", "a");
    const { prepare, start } = await startSandboxes(root, way);
    await prepare();
    git(root, "sparse-checkout", "add", "b");
    const first = await start();
    expect(readTree(first.info.path)).toEqual(readTree(root));
    git(root, "sparse-checkout", "disable");
    await first.dispose();
    expect(readTree((await start()).info.path)).toEqual(readTree(root));
  });

  test("a tool that writes into the worktree's index, as go-git does, costs no patch", async () => {
    const root = scratchRepo();
    const { prepare, start, snapshot } = await startSandboxes(root, way);
    await prepare();
    const sandbox = await start();
    const { path: files } = sandbox.info;
    writeFiles(files, { "a.txt": "two\n" });
    expect(git(files, "--no-optional-locks", "status", "--short")).toContain("M a.txt");
    fs.truncateSync(git(files, "rev-parse", "--git-path", "index"), 5);
    expect((await snapshot(sandbox)).files).toEqual([{ path: "a.txt", status: "modified" }]);
  });

  test("the spare outlives the daemon", async () => {
    const root = scratchRepo();
    const first = await startSandboxes(root, way);
    const kept = identity((await first.prepare()).sandbox.info.path, "a.txt");
    await first.close();
    const { sandboxes, start } = await startSandboxes(root, way);
    await sandboxes.sweep(new Set(), NEVER);
    expect(identity((await start()).info.path, "a.txt")).toEqual(kept);
  });
});

test("an agent that still waits in an outdated spare takes nothing from the run", async () => {
  const root = scratchRepo({ ".gitignore": "node_modules\n" });
  writeFiles(root, { "node_modules/dep": "" });
  const { prepare, start, launcher, sh } = await startSandboxes(root);
  const { policy } = (await prepare()).sandbox;
  await launcher.launch({ command: "sleep", args: ["600"], cwd: policy.root, policy });
  writeFiles(root, { "new.txt": "" });
  const sandbox = await start({ includeUncommitted: true });
  await sh(sandbox, "touch node_modules/added");
  expect(await sh(sandbox, "ls node_modules")).toBe("added\ndep");
});
