import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** A new folder, removed when the test run ends. */
export function scratchFolder(name = "folder") {
  return fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, `${name}-`));
}

export function writeFiles(root: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

export function git(cwd: string, ...args: string[]) {
  return execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trimEnd();
}

export function commitFiles(root: string, files: Record<string, string | Buffer>, message = "Change files") {
  writeFiles(root, files);
  git(root, "add", "-A");
  git(root, "commit", "-qm", message, "--allow-empty");
  return git(root, "rev-parse", "HEAD");
}

export function scratchRepo(
  files: Record<string, string | Buffer> = { "a.txt": "one\n" },
  initArgs: string[] = [],
) {
  const root = scratchFolder("repo");
  git(root, "init", "-q", ...initArgs);
  commitFiles(root, files, "Start");
  return root;
}

/** Every file and link under a folder, but for git's and ours. Names are kept as bytes. */
export function readTree(root: string, prefix = "") {
  const at = (name) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, "latin1")]);
  const tree = {};
  for (const entry of fs.readdirSync(at(prefix), { withFileTypes: true, encoding: "latin1" })) {
    const name = prefix + entry.name;
    if (entry.name === ".git" || name === ".clicksmith") continue;
    if (entry.isDirectory()) Object.assign(tree, readTree(root, `${name}/`));
    else if (entry.isSymbolicLink()) tree[name] = `-> ${fs.readlinkSync(at(name))}`;
    else
      tree[name] = `${fs.statSync(at(name)).mode & 0o100 ? "+x " : ""}${fs.readFileSync(at(name), "latin1")}`;
  }
  return tree;
}
