import fs from "node:fs";
import path from "node:path";
import { userFolders } from "@clicksmith/discovery";
import { fromRaw, type RawPath, readStatus, WITH_IGNORED } from "../../git/status.js";
import { MAIN_STATUS } from "../../git/working-tree.js";
import type { JailSupport } from "../../process/types.js";
import { listFolder } from "../../util/files.js";
import { isWithin, realPath } from "../../util/paths.js";
import { worktreeFolder } from "../place.js";
import type { Site } from "../site.js";

/** What the main tree has, and git ignores, that a sandbox needs; and what jails can do here. */
export interface Survey extends JailSupport {
  dependencies: string[];
  copies: string[];
  /** Environment files and keys that `.worktreeinclude` does not name. */
  secrets: string[];
}

/** The agents' own instructions and settings. Their folders also hold secrets and whole checkouts. */
const AGENT_FILES = `
  CLAUDE.md CLAUDE.local.md AGENTS.md AGENTS.override.md GEMINI.md /.mcp.json /.agents/skills
  /.claude/settings*.json /.claude/agents /.claude/commands /.claude/hooks /.claude/rules /.claude/skills
  /.codex/config.toml /.gemini/settings.json /.gemini/commands /.gemini/skills
  /opencode.json* /.opencode/opencode.json* /.opencode/agent* /.opencode/command* /.opencode/skill*`
  .trim()
  .split(/\s+/);

export const INCLUDES = ".worktreeinclude";

const SECRET = /(^|\/)(\.env(rc|\.[^/]*)?|\.dev\.vars|[^/]+\.(pem|key))$/;

interface Known {
  /** What git ignores, if that has just been read. */
  ignored?: RawPath[];
  /** A secret among these stays one, though git no longer ignores it. */
  onceIgnored?: string[];
}

export async function surveyMainTree(
  site: Site,
  { onceIgnored = [], ...known }: Known = {},
): Promise<Survey> {
  const { repoRoot } = site;
  const [listed, support, { default: ignore }] = await Promise.all([
    known.ignored ??
      readStatus([...MAIN_STATUS, WITH_IGNORED], { cwd: repoRoot }).then(({ ignored }) => ignored),
    site.launcher.support(),
    import("ignore"),
  ]);
  const sandboxes = worktreeFolder(site);
  const ignored = listed
    .filter((name) => !site.isState(name))
    .map((name) => fromRaw(name).replace(/\/$/, ""))
    .filter((name) => !isWithin(path.join(repoRoot, name), sandboxes));

  const patterns = [...AGENT_FILES, ...readIncludes(repoRoot)];
  const wanted = ignore({ ignorecase: false }).add(patterns);
  const namedFolders = new Set(patterns.flatMap((pattern) => pattern.split("/").slice(0, -1)));

  // An agent in place can make links, and must not get by one what its jail hides.
  const closed = [userFolders().state, site.config.userStateDir, "/proc"].flatMap(
    (each) => realPath(each) ?? [],
  );
  const isHidden = (name: string, real: string): boolean => {
    const target = path.relative(repoRoot, real).replaceAll(path.sep, "/");
    if (target === name) return false;
    if (closed.some((folder) => isWithin(real, folder))) return true;
    if (!isWithin(real, repoRoot) || !SECRET.test(target) || wanted.ignores(target)) return false;
    site.log.warn(`${name} leads to ${target}, so no sandbox gets it until ${INCLUDES} names that too.`);
    return true;
  };

  // An ignored folder may be huge, so it is entered only when a pattern matches it or names it.
  const collect = (name: string, parents: string[]): string[] => {
    const real = realPath(path.join(repoRoot, name));
    const base = path.posix.basename(name);
    if (!real || parents.includes(real) || base === "node_modules" || base === ".git") return [];
    const stats = fs.statSync(real);
    if (!stats.isDirectory())
      return stats.isFile() && wanted.ignores(name) && !isHidden(name, real) ? [name] : [];
    if (!wanted.ignores(`${name}/`) && !namedFolders.has(base)) return [];
    return listFolder(real).flatMap((entry) => collect(`${name}/${entry.name}`, [...parents, real]));
  };
  const isCandidate = (name: string): boolean =>
    wanted.ignores(name) || wanted.ignores(`${name}/`) || namedFolders.has(path.posix.basename(name));

  const secrets = [...new Set([...ignored, ...onceIgnored])].filter(
    (name) => SECRET.test(name) && !wanted.ignores(name),
  );
  const isDependencies = (name: string): boolean => {
    const real = /(^|\/)node_modules$/.test(name) && realPath(path.join(repoRoot, name, path.sep));
    if (!real) return false;
    if (real === path.join(repoRoot, name)) return true;
    const hidden = [...closed, repoRoot, ...secrets.map((secret) => path.join(repoRoot, secret))];
    return !hidden.some((file) => isWithin(file, real)) && !closed.some((folder) => isWithin(real, folder));
  };

  return {
    ...support,
    dependencies: ignored.filter(isDependencies),
    copies: [...new Set(ignored.filter(isCandidate).flatMap((name) => collect(name, [])))],
    secrets,
  };
}

function readIncludes(repoRoot: string): string[] {
  const file = path.join(repoRoot, INCLUDES);
  if (!fs.statSync(realPath(file) ?? repoRoot).isFile()) return [];
  // The decoder drops a byte-order mark.
  return new TextDecoder().decode(fs.readFileSync(file)).split(/\r?\n/);
}
