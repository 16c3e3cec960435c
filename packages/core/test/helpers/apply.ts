import fs from "node:fs";
import path from "node:path";
import type { Run } from "@clicksmith/protocol";
import { expect } from "vitest";
import { MainTree } from "../../src/apply/main-tree.js";
import type { TransactionOutcome } from "../../src/apply/types.js";
import { Launcher } from "../../src/process/launcher.js";
import { listFolder } from "../../src/util/files.js";
import { createLogger } from "../../src/util/log.js";
import { NEVER, testConfig } from "./config.js";
import { git, readTree, scratchFolder, writeFiles } from "./scratch.js";

export type Edit = Record<string, string | Buffer | null> | ((folder: string) => void);

/** Numbered lines, some replaced: edits to lines that are apart merge, and edits to the same line conflict. */
export function lines(replaced: Record<number, string> = {}, name = "line") {
  return Array.from({ length: 20 }, (_, at) => `${replaced[at + 1] ?? `${name} ${at + 1}`}\n`).join("");
}

export function edit(folder: string, change: Edit) {
  if (typeof change === "function") return change(folder);
  for (const [name, content] of Object.entries(change)) {
    fs.rmSync(path.join(folder, name), { force: true, recursive: true });
    if (content !== null) writeFiles(folder, { [name]: content });
  }
}

/** The tree that plain git makes of an edit to a commit, in a checkout of its own. */
export function treeWith(root: string, commit: string, change: Edit) {
  const folder = scratchFolder("agent");
  git(root, "-c", "core.hooksPath=/dev/null", "worktree", "add", "-q", "--detach", folder, commit);
  edit(folder, change);
  git(folder, "add", "-A", "--sparse");
  const tree = git(folder, "write-tree");
  fs.rmSync(folder, { recursive: true });
  git(root, "worktree", "prune");
  return tree;
}

/** A commit of the working files on top of HEAD, as `includeUncommitted` and `inplace` start from. */
export function snapshotOf(root: string) {
  const tree = treeWith(root, "HEAD", (folder) => {
    git(folder, "rm", "-rq", ".");
    fs.cpSync(root, folder, { recursive: true, filter: (file) => path.basename(file) !== ".git" });
  });
  return git(root, "commit-tree", tree, "-p", "HEAD", "-m", "Snapshot");
}

export function startMainTree(root: string) {
  const [config, log] = [testConfig(root), createLogger("error")];
  return new MainTree(config, new Launcher(config, log), log);
}

interface RunOptions {
  base?: string;
  isolation?: string;
  mainTree?: MainTree;
}

let runs = 0;

/** A finished run whose agent made `change`, and the calls that apply and revert it. */
export function finishedRun(root: string, change: Edit, options: RunOptions = {}) {
  const { base = git(root, "rev-parse", "HEAD"), isolation = "worktree" } = options;
  const mainTree = options.mainTree ?? startMainTree(root);
  const version = { baseCommit: base, tree: treeWith(root, base, change) };
  const run = {
    runId: `run${++runs}`,
    isolation,
    baseBranch: git(root, "branch", "--show-current") || null,
    turns: [version],
    revert: null,
  } as Run;
  const request = {
    run,
    signal: NEVER,
    hookSandbox: () => Promise.reject(new Error("There are no hooks to run.")),
  };
  const record = (outcome: TransactionOutcome) =>
    Object.assign(run, { revert: outcome.revert, baseBranch: outcome.branch });
  // A transaction clears up after it has answered. `recover` waits its turn behind that, and finds nothing to do.
  const tidied = (transaction: Promise<void>) =>
    transaction.then(() => mainTree.recover(() => expect.unreachable()));
  return {
    run,
    version,
    mainTree,
    record,
    apply: (more = {}, recorder = record) =>
      tidied(
        mainTree.apply({ ...request, version, commit: true, message: "Make the change", ...more }, recorder),
      ),
    revert: (more = {}) =>
      tidied(mainTree.revert({ ...request, message: "Revert the change", ...more }, record)),
  };
}

/** All that is the user's. */
export function stateOf(root: string) {
  return {
    refs: git(root, "show-ref", "--head"),
    index: git(root, "ls-files", "--stage", "-v"),
    files: readTree(root),
  };
}

export function leftovers(root: string) {
  const gitDir = git(root, "rev-parse", "--absolute-git-dir");
  const names = fs.readdirSync(gitDir, { recursive: true }) as string[];
  const stored = listFolder(testConfig(root).userStateDir).map(({ name }) => name);
  return [
    ...names.filter((name) => name.startsWith("clicksmith-") || name.endsWith(".lock")),
    ...stored.filter((name) => /^landing.*json$/.test(name)),
  ];
}

export async function expectRefusal(
  root: string,
  land: () => Promise<void>,
  code: string,
  conflicts?: string[],
) {
  const before = { ...stateOf(root), leftovers: leftovers(root) };
  const error = await land().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toMatchObject({ code, ...(conflicts && { details: { conflicts } }) });
  expect({ ...stateOf(root), leftovers: leftovers(root) }).toEqual(before);
  return error;
}

export const read = (root: string, file: string) => fs.readFileSync(path.join(root, file), "utf8");
export const statusOf = (root: string) =>
  git(root, "status", "--porcelain", "-uall").split("\n").filter(Boolean);
