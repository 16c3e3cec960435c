import fs from "node:fs";
import path from "node:path";
import { readText } from "../../../util/files.js";
import type { Environment } from "../../../util/paths.js";
import type { DriverContext } from "../driver.js";
import { declinedKey } from "./login.js";

export interface ClaudeEnvironment {
  /** Laid over the program's environment. */
  env: Environment;
  /** For the `env` of its settings, which outranks that. Anyone on the machine can read it. */
  overrides: Record<string, string>;
  /** The files that `env` names. */
  readable: string[];
}

/** Carries a declined key past Claude to its commands, where the user's own app may need it. */
const APP_KEY = "CLICKSMITH_DECLINED_API_KEY";

/** Sets the variables that must differ between Claude itself and its shell commands. */
export function claudeEnvironment(context: DriverContext): ClaudeEnvironment {
  const key = declinedKey(context);
  const exports = [
    ...Object.entries(context.sandbox?.commands?.env ?? {}).map(
      ([name, value]) => `export ${name}=${quote(value)}`,
    ),
    ...(key ? [`export ANTHROPIC_API_KEY="$${APP_KEY}"`] : []),
  ];
  if (exports.length === 0) return { env: {}, overrides: {}, readable: [] };
  const script = writeScript(context, exports);
  return {
    env: { CLAUDE_ENV_FILE: script, ...(key && { ANTHROPIC_API_KEY: undefined, [APP_KEY]: key }) },
    overrides: key ? { ANTHROPIC_API_KEY: "" } : {},
    readable: [script],
  };
}

/** Claude runs the script in CLAUDE_ENV_FILE before each shell command, and not before its MCP servers. */
function writeScript({ env, stateDir }: DriverContext, lines: string[]): string {
  const file = path.join(stateDir, "command-env.sh");
  const usersOwn = (env.CLAUDE_ENV_FILE && readText(env.CLAUDE_ENV_FILE)) ?? "";
  fs.mkdirSync(stateDir, { recursive: true, mode: 0o700 });
  fs.writeFileSync(file, `${[usersOwn, ...lines].join("\n")}\n`, { mode: 0o600 });
  return file;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
