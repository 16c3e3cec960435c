import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { packageManagerCommand } from "../util/package-manager.js";

export interface DevCommand {
  /** The program and its arguments. */
  argv: string[];
  cwd: string;
  /** The script's own text, with no package manager, so that its port can be read and changed. */
  direct: string[];
}

export interface CommandSources {
  cwd: string;
  repoRoot: string;
  /** What followed `--`. */
  words?: string[];
  /** From the project's config. */
  devCommand?: string;
}

const SCRIPTS = ["dev", "develop", "start", "serve", "storybook"];

/** What starts the project's dev server. */
export async function findCommand({
  cwd,
  repoRoot,
  words = [],
  devCommand,
}: CommandSources): Promise<DevCommand> {
  const [first = ""] = words;
  const isLine = words.length === 1 && /\s/.test(first) && !fs.existsSync(path.resolve(cwd, first));
  if (words.length > 0) return asGiven(isLine ? inShell(first) : words, cwd);
  if (devCommand) return asGiven(inShell(devCommand), repoRoot);

  for (const folder of foldersUpTo(cwd, repoRoot)) {
    const scripts = readScripts(path.join(folder, "package.json"));
    const name = SCRIPTS.find((each) => scripts[each] && !/\bclicksmith\s+dev\b/.test(scripts[each]));
    if (!name) continue;
    return {
      argv: await packageManagerCommand(folder, "run", name),
      cwd: folder,
      direct: inShell(String(scripts[name])),
    };
  }
  throw new ClickSmithError(
    "BAD_REQUEST",
    `No package.json at or above ${cwd} has a script named ${SCRIPTS.join(", ")}. Name the command, as in \`clicksmith dev -- npx vite\`.`,
  );
}

export function foldersUpTo(folder: string, root: string): string[] {
  const parent = path.dirname(folder);
  return folder === root || parent === folder ? [folder] : [folder, ...foldersUpTo(parent, root)];
}

function asGiven(argv: string[], cwd: string): DevCommand {
  return { argv, cwd, direct: argv };
}

function inShell(line: string): string[] {
  return ["sh", "-c", line];
}

function readScripts(file: string): Record<string, string | undefined> {
  if (!fs.existsSync(file)) return {};
  try {
    return JSON.parse(new TextDecoder().decode(fs.readFileSync(file))).scripts ?? {};
  } catch (error) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${file} cannot be read: ${messageOf(error)}. Fix it and try again.`,
    );
  }
}
