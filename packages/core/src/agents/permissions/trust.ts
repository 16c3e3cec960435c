import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { isWithin, realPath } from "../../util/paths.js";
import type { Agent } from "../agent.js";
import type { Engine } from "../engine.js";
import type { AgentRecord } from "../store/record.js";

/** What makes one of the vendors' programs run a command as soon as it starts in this folder or below it. */
const STARTS_PROGRAMS = `
  .claude/settings.json .claude/settings.local.json .mcp.json .codex/config.toml .codex/hooks.json
  .gemini/settings.json .gemini/.env opencode.json opencode.jsonc .opencode/opencode.json .opencode/opencode.jsonc
  .opencode/plugin .opencode/plugins .opencode/tool .opencode/tools`
  .trim()
  .split(/\s+/);

/**
 * The vendors skip their question about trusting a folder when a program drives them. The user answers it by naming
 * a folder, but an agent cannot: it may have written or downloaded those settings itself. So the user is asked about
 * any that lie beyond the project and `vouched`'s folder, or that changed after `vouched` began.
 */
export async function askToTrust(
  { context }: Engine,
  asker: Agent,
  child: AgentRecord,
  vouched: AgentRecord,
  signal: AbortSignal | undefined,
): Promise<void> {
  const real = (folder: string): string => realPath(folder) ?? folder;
  const named = [vouched.cwd, context.config.root].map(real);
  const isNamed = (folder: string): boolean =>
    named.some((each) => isWithin(folder, each) || isWithin(each, folder));
  // Those in the home folder are the user's own for every project.
  const home = real(context.config.env.HOME ?? os.homedir());
  const unknown = foldersUp(real(child.cwd))
    .filter((folder) => folder !== home)
    .flatMap((folder) =>
      STARTS_PROGRAMS.map((name) => path.join(folder, name))
        .filter((file) => fs.existsSync(file))
        .map((file) => [file, changedAt(file)] as const)
        .filter(([, changed]) => !isNamed(folder) || changed > Date.parse(vouched.createdAt)),
    );
  if (unknown.length === 0) return;
  if ((await context.settings.current()).providers.pick(child.provider).driver === "command") return;

  const files = unknown.map(([file]) => file).join(", ");
  // With the times in it, a lasting grant ends when one of the files changes.
  const changed = Object.fromEntries(unknown.map(([file, time]) => [file, new Date(time).toISOString()]));
  const title = `Let a ${child.provider} agent load ${files}, which can run commands`;
  const { behavior } = await asker.ask({ name: "Trust", kind: "other", title, input: { changed } }, signal);
  if (behavior === "allow") return;
  throw new ClickSmithError(
    "FORBIDDEN",
    `The user has not agreed that an agent loads ${files}, which can run commands. Use another folder, or do this work yourself.`,
  );
}

function foldersUp(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}

/** No program can set these times back. */
function changedAt(file: string): number {
  return Math.floor(Math.max(fs.lstatSync(file).ctimeMs, fs.statSync(file).ctimeMs));
}
