import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { CLAUDE_HOME } from "../../../config/vendors/claude.js";
import { listFolder, readText } from "../../../util/files.js";
import { type Environment, expandPath, foldersUp } from "../../../util/paths.js";
import type { DriverContext, OriginalProject } from "../driver.js";
import { readAs, readUserState } from "./user-files.js";

/** What Claude would have in the user's project, but does not find from a sandbox. */
export interface ProjectOptions {
  args: string[];
  settings: object;
  /** The files that `args` name. */
  readable: string[];
}

const Names = z.array(z.string()).default([]);
const ProjectState = z.object({
  mcpServers: z.record(z.string(), z.unknown()).default({}),
  disabledMcpServers: Names,
  disabledMcpjsonServers: Names,
});
const UserState = z.object({ projects: z.record(z.string(), z.unknown()) });
const MemorySetting = z.object({ autoMemoryDirectory: z.string() });

/** Claude cuts the name of a project's folder here, and adds a hash. */
const MAX_FOLDER_NAME = 200;

/** Claude finds its project by following `.git`, and a sandbox's leads to a git directory of its own. */
export function projectOptions({ sandbox, env, stateDir }: DriverContext): ProjectOptions {
  if (!sandbox?.project) return { args: [], settings: {}, readable: [] };
  const { root, project } = sandbox;
  const { mcpServers, disabledMcpServers, disabledMcpjsonServers } = stateOf(project.mainRoot, env);
  const servers = Object.keys(mcpServers).length > 0 ? JSON.stringify({ mcpServers }) : "";
  const files = [
    // A file, since the servers' entries may hold credentials.
    { flag: "--mcp-config", file: path.join(stateDir, "mcp.json"), content: servers },
    {
      flag: "--append-system-prompt-file",
      file: path.join(stateDir, "parent-instructions.md"),
      content: parentInstructions(project.root, root),
    },
  ].filter(({ content }) => content);
  for (const { file, content } of files) {
    fs.mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    fs.writeFileSync(file, content, { mode: 0o600 });
  }
  return {
    args: files.map(({ flag, file }) => `${flag}=${file}`),
    readable: files.map(({ file }) => file),
    settings: {
      autoMemoryDirectory: memoryFolder(project, env),
      disabledMcpjsonServers,
      deniedMcpServers: disabledMcpServers.map((serverName) => ({ serverName })),
    },
  };
}

/** What `claude mcp add` and `/mcp` have stored for a project. */
function stateOf(root: string, env: Environment): z.infer<typeof ProjectState> {
  const state = readUserState(env, UserState);
  return ProjectState.safeParse(state?.projects[root]).data ?? ProjectState.parse({});
}

/** Undefined where the user's settings name a folder, since ours would outrank theirs. */
function memoryFolder({ root, mainRoot }: OriginalProject, env: Environment): string | undefined {
  const home = expandPath(CLAUDE_HOME, env);
  const settings = [path.join(home, "settings.json"), path.join(root, ".claude/settings.local.json")];
  if (settings.some((file) => readAs(file, MemorySetting))) return undefined;
  const projects = path.join(home, "projects");
  const plain = mainRoot.replace(/[^a-zA-Z0-9]/g, "-");
  const name =
    plain.length > MAX_FOLDER_NAME
      ? listFolder(projects).find((each) => each.name.startsWith(plain.slice(0, MAX_FOLDER_NAME)))?.name
      : plain;
  return name && path.join(projects, name, "memory");
}

/** Claude reads the instructions of every folder above its own, and the sandbox has other parents. */
function parentInstructions(projectRoot: string, sandboxRoot: string): string {
  const shared = foldersUp(sandboxRoot);
  return foldersUp(path.dirname(projectRoot))
    .filter((folder) => !shared.includes(folder))
    .reverse()
    .flatMap((folder) => ["CLAUDE.md", "CLAUDE.local.md"].map((name) => path.join(folder, name)))
    .map((file) => [file, readText(file)])
    .flatMap(([file, text]) => (text ? [`The user's instructions in ${file}:\n\n${text}`] : []))
    .join("\n\n");
}
