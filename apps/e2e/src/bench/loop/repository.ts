import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { git } from "../../support/fixture-app.js";

const FILES_PER_FOLDER = 50;
const FOLDERS_PER_PACKAGE = 20;

export function sourcePath(number: number): string {
  const folder = Math.floor(number / FILES_PER_FOLDER);
  return `packages/p${Math.floor(folder / FOLDERS_PER_PACKAGE)}/m${folder % FOLDERS_PER_PACKAGE}/f${number}.ts`;
}

/** A packed repository of distinct source files of about 1 KB, checked out. */
export function makeRepository(root: string, files: number): string {
  fs.mkdirSync(root, { recursive: true });
  git(root, "init", "-q", "-b", "main");
  // A collection in the background would slow whichever side came next.
  git(root, "config", "gc.auto", "0");
  const commands = ["commit refs/heads/main\ncommitter Bench <bench@example.com> 0 +0000\ndata 5\nStart\n"];
  for (let number = 0; number < files; number++) {
    const text = Array.from(
      { length: 30 },
      (_, line) => `export const value${line} = ${number * line};\n`,
    ).join("");
    commands.push(`M 100644 inline ${sourcePath(number)}\ndata ${text.length}\n${text}\n`);
  }
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input: commands.join("") });
  git(root, "reset", "-q", "--hard");
  return root;
}

export function addDependencies(root: string, files: number): void {
  fs.mkdirSync(path.join(root, ".git", "info"), { recursive: true });
  fs.appendFileSync(path.join(root, ".git", "info", "exclude"), "node_modules\n");
  for (let number = 0; number < files; number++) {
    const folder = path.join(root, "node_modules", `package-${Math.floor(number / FILES_PER_FOLDER)}`, "lib");
    if (number % FILES_PER_FOLDER === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `f${number}.js`), `module.exports = ${number};\n`.repeat(40));
  }
}
