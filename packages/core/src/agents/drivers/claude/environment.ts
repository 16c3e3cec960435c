import fs from "node:fs";
import path from "node:path";
import { readText } from "../../../util/files.js";
import type { Environment } from "../../../util/paths.js";
import type { DriverContext } from "../driver.js";

/** Variables to lay over Claude's environment, and the files that they name. */
export function claudeEnvironment({ sandbox, env, stateDir }: DriverContext): {
  env: Environment;
  readable: string[];
} {
  const exports = Object.entries(sandbox?.commands?.env ?? {}).map(
    ([name, value]) => `export ${name}=${quote(value)}`,
  );
  if (exports.length === 0) return { env: {}, readable: [] };

  // Claude runs this script before each shell command, and not before its MCP servers.
  const file = path.join(stateDir, "command-env.sh");
  const usersOwn = env.CLAUDE_ENV_FILE ? [readText(env.CLAUDE_ENV_FILE) ?? ""] : [];
  fs.mkdirSync(stateDir, { recursive: true, mode: 0o700 });
  fs.writeFileSync(file, `${[...usersOwn, ...exports].join("\n")}\n`, { mode: 0o600 });
  return { env: { CLAUDE_ENV_FILE: file }, readable: [file] };
}

function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
