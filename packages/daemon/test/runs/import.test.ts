// A branch as a run with no agent.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { commitFiles, git, scratchRepo, typesOf, writeFiles } from "../helpers/bare-daemon.js";
import { project } from "../sandbox/helpers.js";
import { importing, pathsOf } from "./import-helpers.js";

const plumb = (cwd: string, input: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, input, encoding: "utf8" }).trim();

test("its patch is what it changed since it parted, and Apply commits that and leaves the branch", async () => {
  const { root, ok, branch, read, history } = await importing({ traces: false });
  const base = git(root, "rev-parse", "HEAD");
  const tip = branch("feature/x", { "b c.txt": "\uFEFFnew\r\n", "a.txt": "ONE\ntwo\n" }, "Add a page");
  commitFiles(root, { "later.txt": "mine\n" });

  const run = await ok("POST /import", { ref: "feature/x" });
  expect(run).toMatchObject({ status: "plan-ready", agentId: "", baseCommit: base, message: "Add a page" });
  expect(run.imported).toMatchObject({ name: "feature/x", commit: tip, isAllowed: false });
  expect(await ok(`GET /run/${run.runId}/diff`)).toBe(
    `${git(root, "diff", "--full-index", "HEAD...feature/x")}\r\n`,
  );
  expect(typesOf(await history({ runId: run.runId }))).toEqual(["plan-ready", "agent-done"]);
  expect(await ok("POST /import", { ref: "refs/heads/feature/x" })).toMatchObject({
    runId: run.runId,
    turn: 1,
  });
  expect(git(root, "status", "--porcelain")).toBe("");
  expect(await ok(`GET /session/${run.sessionId}`)).toMatchObject({ status: "submitted", elements: [] });

  await ok(`POST /apply/${run.runId}`);
  expect([read("b c.txt"), read("later.txt")]).toEqual(["\uFEFFnew\r\n", "mine\n"]);
  expect(git(root, "log", "-1", "--format=%s")).toBe("Add a page");
  expect(git(root, "rev-parse", "feature/x")).toBe(tip);
  await ok(`POST /revert/${run.runId}`);
  expect(read("a.txt")).toBe("one\ntwo\n");
});

test.for([false, true])(
  "nothing runs until the user agrees to that branch, bubblewrap: %s",
  async (bubblewrap) => {
    const { ok, refused, branch, ran, restart } = await importing({ bubblewrap });
    branch("one", { "b.txt": "one\n", "package.json": "{ }\n" });
    branch("two", { "b.txt": "two\n" });
    const [one, two] = [await ok("POST /import", { ref: "one" }), await ok("POST /import", { ref: "two" })];
    expect(one.needsConsent).toEqual({ turn: 1, files: ["package.json"] });
    await expect.poll(async () => (await ok(`GET /run/${two.runId}`)).checks?.[0].status).toBe("held");
    await ok("POST /consent", {});
    expect(await refused(`POST /follow-up/${one.runId}`, { prompt: "true" })).toMatchObject({
      code: "NEEDS_CONSENT",
      error: expect.stringContaining("one may be someone else's work"),
    });
    expect([ran(), fs.existsSync(one.sandbox.path)]).toEqual(["", false]);

    await ok("POST /consent", { runId: one.runId });
    await expect.poll(ran).toBe("setup\none\n");
    const next = await restart();
    expect((await next.ok(`GET /run/${one.runId}`)).imported.isAllowed).toBe(true);
    expect((await next.ok(`GET /run/${two.runId}`)).needsConsent).toEqual({ turn: 1, files: [] });
    await next.ok("DELETE /consent");
    expect((await next.ok(`GET /run/${one.runId}`)).needsConsent).toEqual(one.needsConsent);
  },
);

test("agreeing to a branch lets no agent's code run unconfined", async () => {
  const { ok, branch, run } = await importing();
  await ok("DELETE /consent");
  branch("one", { "b.txt": "one\n" });
  const { runId } = await ok("POST /import", { ref: "one" });
  for (const _ of ["once", "twice"]) await ok("POST /consent", { runId });
  const other = await run("echo two > b.txt");
  await expect.poll(async () => (await ok(`GET /run/${other.runId}`)).checks?.[0].status).toBe("held");
});

test("fetched commits are asked about again, and an answer to the older ones does not count", async () => {
  const { root, ok, refused, ran } = await importing();
  const theirs = scratchRepo();
  git(theirs, "fetch", "-q", root, "HEAD");
  git(theirs, "checkout", "-qb", "pr", "FETCH_HEAD");
  git(root, "remote", "add", "origin", theirs);
  const fetchAndImport = (text: string) => {
    commitFiles(theirs, { "b.txt": text });
    git(root, "fetch", "-q", "origin");
    return ok("POST /import", { ref: "pr" });
  };
  const { runId } = await fetchAndImport("first\n");
  await ok("POST /consent", { runId });
  await expect.poll(ran).toContain("first");

  expect(await fetchAndImport("second\n")).toMatchObject({
    runId,
    imported: { name: "origin/pr", isAllowed: false },
    needsConsent: { turn: 2 },
  });
  expect(await refused("POST /consent", { runId, turn: 1 })).toMatchObject({ code: "TURN_NOT_FOUND" });
  expect(await refused(`POST /apply/${runId}`, { turn: 1 })).toMatchObject({ code: "TURN_NOT_FOUND" });
  expect(ran()).not.toContain("second");
  await ok("POST /consent", { runId, turn: 2 });
  await expect.poll(ran).toContain("second");
});

test("its config, agent settings and hooks reach no sandbox, and Apply does not bring them", async () => {
  const { root, ok, branch, worktree, followUp, read } = await importing({
    files: { "CLAUDE.md": "mine\n", "tools/hooks/README": "mine\n" },
  });
  const settings = [
    ".Codex/config.toml",
    ".claude/settings.json",
    ".clicksmith/agents.config.json",
    ".husky/pre-commit",
    ".mcp.json",
    "CLAUDE.md",
    "lefthook.yml",
    "tools/hooks/README",
    "web/AGENTS.md",
  ];
  const edits = { ...Object.fromEntries(settings.map((name) => [name, "theirs\n"])), ".gitignore": "" };
  branch("pr", { ...edits, "b.txt": "page\n" });
  git(root, "config", "core.hooksPath", "tools/hooks");
  const run = await ok("POST /import", { ref: "pr" });
  expect([run.imported.leftOut, pathsOf(run)]).toEqual([settings, [".gitignore", "b.txt"]]);
  const folder = worktree("local");
  writeFiles(folder, { ".claude/settings.json": "theirs\n" });
  expect(await ok("POST /import", { folder })).toMatchObject({
    files: [],
    imported: { leftOut: [".claude/settings.json"] },
  });

  await ok("POST /consent", { runId: run.runId });
  await followUp(run.runId, "grep -rl theirs . ; cat CLAUDE.md b.txt");
  expect((await ok(`GET /run/${run.runId}/plan`)).trim()).toBe("mine\npage");
  await ok(`POST /apply/${run.runId}`);
  expect(git(root, "show", "--name-only", "--format=")).toBe(".gitignore\nb.txt");
  expect(read("CLAUDE.md")).toBe("mine\n");
});

test("the target of a linked settings file is left out, and a page that only has a like name is not", async () => {
  const { root, ok, branch } = await importing({
    traces: false,
    files: { "docs/rules.md": "", "tools/claude/a": "" },
  });
  git(root, "config", "core.ignoreCase", "false");
  fs.symlinkSync("docs/rules.md", path.join(root, "CLAUDE.md"));
  fs.symlinkSync("tools/claude", path.join(root, ".claude"));
  commitFiles(root, {});
  const [pages, linked] = [
    ["docs/agents.md", "docs/lefthook.md"],
    ["docs/rules.md", "tools/claude/settings.json"],
  ];
  branch("pr", Object.fromEntries([...pages, ...linked].map((name) => [name, "theirs\n"])));
  const run = await ok("POST /import", { ref: "pr" });
  expect([pathsOf(run), run.imported.leftOut]).toEqual([pages, linked]);
  git(root, "config", "core.ignoreCase", "true");
  expect(pathsOf(await ok("POST /import", { ref: "pr" }))).toEqual(["docs/lefthook.md"]);
});

test("withdrawing consent ends a check that runs", async () => {
  const { root, ok } = await project(false, { config: { checks: ["sleep 600"] } });
  git(root, "switch", "-qc", "pr");
  commitFiles(root, { "b.txt": "" });
  git(root, "switch", "-q", "-");
  const { runId } = await ok("POST /import", { ref: "pr" });
  const statusNow = async () => (await ok(`GET /run/${runId}`)).checks?.[0].status;
  await expect.poll(statusNow).toBe("held");
  await ok("POST /consent", { runId });
  await expect.poll(statusNow).toBe("running");
  await ok("DELETE /consent");
  await expect.poll(statusNow).toBe("held");
});

test("the user's own hooks run on it only when they say so, which lets no agent's code run", async () => {
  const { root, ok, refused, branch, ran, run } = await importing();
  await ok("DELETE /consent");
  branch("pr", { "b.txt": "page\n" });
  fs.writeFileSync(
    path.join(root, ".git/hooks/pre-commit"),
    "#!/bin/sh\necho hooked | tee -a b.*; git add .\n",
    {
      mode: 0o755,
    },
  );
  const { runId } = await ok("POST /import", { ref: "pr" });
  expect(await refused(`POST /apply/${runId}`)).toMatchObject({
    code: "NEEDS_CONSENT",
    remedies: ["skip-hooks", "trust-hooks"],
  });
  expect(ran()).toBe("");
  await ok(`POST /apply/${runId}`, { trustHooks: true });
  expect(git(root, "show", "HEAD:b.txt")).toBe("page\nhooked");
  const other = await run("echo two > c.txt");
  await expect.poll(async () => (await ok(`GET /run/${other.runId}`)).checks?.[0].status).toBe("held");
});

test("an exact edit and then the default agent build on it, and a new import is a new run", async () => {
  const { ok, branch, followUp, read } = await importing({ traces: false });
  branch("pr", { "page.html": "<button>Buy</button>\n" });
  const { runId } = await ok("POST /import", { ref: "pr" });
  await ok("POST /consent", { runId });
  const edited = await followUp(runId, "text #1 Go", { agentId: "direct" });
  expect(edited).toMatchObject({ agentId: "", turns: [{ imported: true }, { agentId: "direct" }] });
  const next = await followUp(runId, 'cat page.html > copy.html; cat "$CLICKSMITH_INSTRUCTION_FILE"');
  expect(next).toMatchObject({ status: "plan-ready", agentId: "sh", turn: 3 });
  expect(next.turns[2].reply).toContain("a branch that the developer is reviewing");
  expect((await ok(`GET /run/${runId}/bundle`)).execution.agentId).toBe("sh");
  expect((await ok("POST /import", { ref: "pr" })).runId).not.toBe(runId);
  await ok(`POST /apply/${runId}`);
  expect(read("copy.html")).toBe("<button>Buy</button>\n");
});

test("lists other worktrees and unmerged branches, each once, and none of our own", async () => {
  const { root, ok, branch, worktree, run } = await importing({ traces: false });
  const tip = branch("pr", { "b.txt": "" }, "Add <b>");
  git(root, "update-ref", "refs/remotes/origin/pr", tip);
  git(root, "update-ref", "refs/remotes/origin/other", branch("gone", { "c.txt": "" }));
  git(root, "branch", "-D", "gone");
  git(root, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/other");
  git(root, "branch", "merged");
  const folder = worktree("busy");
  commitFiles(folder, { "d.txt": "" });
  fs.rmSync(worktree("deleted"), { recursive: true });
  await run("touch e.txt");

  const { worktrees, branches } = await ok("GET /branches");
  expect(worktrees).toMatchObject([{ name: "busy", folder }]);
  expect(branches.map(({ name }) => name).sort()).toEqual(["origin/other", "pr"]);
  expect(branches).toContainEqual(expect.objectContaining({ ref: "refs/heads/pr", subject: "Add <b>" }));
});

test("refuses what it cannot import, with the cause, and leaves no run", async () => {
  const { root, ok, refused } = await importing({ traces: false });
  const blob = plumb(root, "text", "hash-object", "-w", "--stdin");
  const treeOf = (lines: string[]) => plumb(root, lines.join("\n"), "mktree");
  const commit = (tree: string, ...parent: string[]) => git(root, "commit-tree", tree, "-m", "x", ...parent);
  const many = Array.from({ length: 10_000 }, (_, index) => `100644 blob ${blob}\t${index}`);
  const inner = treeOf([`100644 blob ${blob}\tfile`]);

  for (const [input, code, words] of [
    [{}, "BAD_REQUEST", "either ref or folder"],
    [{ ref: "a", folder: "b" }, "BAD_REQUEST", "either ref or folder"],
    [{ ref: "--all" }, "UNKNOWN_REF", "is no branch"],
    [{ ref: "HEAD\nHEAD" }, "UNKNOWN_REF", "is no branch"],
    [{ ref: "HEAD" }, "NO_CHANGES", "no change that HEAD lacks"],
    [{ ref: commit(inner) }, "UNKNOWN_REF", "shares no commit"],
    [{ ref: commit(treeOf(many), "-p", "HEAD") }, "TOO_LARGE", "at most 10,000"],
    [{ ref: commit(treeOf([`040000 tree ${inner}\t..`]), "-p", "HEAD") }, "GIT_FAILED", "../file"],
    [{ folder: "missing" }, "BAD_CWD", "does not exist"],
    [{ folder: root }, "BAD_CWD", "your own working tree"],
    [{ folder: scratchRepo() }, "BAD_CWD", "no worktree of this repository"],
  ] as const)
    expect(await refused("POST /import", input)).toMatchObject({
      code,
      error: expect.stringContaining(words),
    });
  expect((await ok("GET /runs")).runs).toEqual([]);
});
