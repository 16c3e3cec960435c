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
