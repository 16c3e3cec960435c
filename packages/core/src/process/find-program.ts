import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import which from "which";
import type { Environment } from "../util/paths.js";

/** The file that a command names. `outside` maps a path that a confined process sees to where it really is. */
export function findProgram(
  { command, cwd }: { command: string; cwd: string },
  env: Environment,
  outside: (seen: string) => string = (seen) => seen,
): string {
  if (!fs.statSync(outside(cwd), { throwIfNoEntry: false })?.isDirectory()) {
    throw new ClickSmithError("BAD_CWD", `Cannot start ${command} in ${cwd}, which is not a folder.`);
  }
  const isPath = path.basename(command) !== command;
  const file = isPath ? outside(path.resolve(cwd, command)) : command;
  const found = which.sync(file, { path: env.PATH, nothrow: true });
  if (found) return isPath ? path.resolve(cwd, command) : path.resolve(found);

  const cause = !isPath ? "is not on PATH" : fs.existsSync(file) ? "is not executable" : "does not exist";
  throw new ClickSmithError(
    "AGENT_NOT_INSTALLED",
    `The program ${command} ${cause}. Install it, or correct the command.`,
  );
}
