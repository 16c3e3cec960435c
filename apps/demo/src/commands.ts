import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(import.meta.resolve("clicksmith/dist/bin.js"));

/** Runs the built command. Unless `quiet`, it is shown first, as a user would type it. */
export function clicksmith(cwd: string, args: string[], { quiet = false } = {}): void {
  if (!quiet) show("clicksmith", args);
  run(cwd, process.execPath, [CLI, ...args], quiet);
}

export function git(cwd: string, args: string[]): void {
  show("git", args);
  run(cwd, "git", args, false);
}

function show(program: string, args: string[]): void {
  console.log(`\n$ ${program} ${args.map((arg) => (/[\s#]/.test(arg) ? `'${arg}'` : arg)).join(" ")}`);
}

function run(cwd: string, program: string, args: string[], quiet: boolean): void {
  // Progress joins the data, so that the story reads in order.
  const { status, signal, error } = spawnSync(program, args, {
    cwd,
    stdio: quiet ? ["ignore", "ignore", 2] : [0, 1, 1],
  });
  if (status !== 0 && !signal)
    throw error ?? new Error(`The demo stopped, because that command exited with ${status}.`);
}
