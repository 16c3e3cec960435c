import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

/**
 * A script such as `NODE_OPTIONS=--max-old-space-size=8192 next dev` drops the preload. For it, this returns a
 * `PATH` whose `node` adds `option` again. For any other script it returns `PATH` as it is.
 */
export async function pathKeepingPreload(
  { argv, cwd, env }: { argv: string[]; cwd: string; env: Record<string, string> },
  option: string,
  signal: AbortSignal,
): Promise<string> {
  const { PATH = "" } = env;
  if (!argv.some((word) => /\bNODE_OPTIONS=/.test(word))) return PATH;
  // The real program: a version manager's shim might search `PATH` again and find ours.
  const found = await promisify(execFile)("node", ["-p", "process.execPath"], { cwd, env }).catch(() => {});
  if (!found) return PATH;

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "clicksmith-node-"));
  signal.addEventListener("abort", () => fs.rmSync(folder, { recursive: true, force: true }));
  const script = `#!/bin/sh
case "$NODE_OPTIONS" in *"/preload.js?role="*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS "${quote(option)} ;; esac
exec ${quote(found.stdout.trim())} "$@"
`;
  fs.writeFileSync(path.join(folder, "node"), script, { mode: 0o700 });
  return folder + path.delimiter + PATH;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
