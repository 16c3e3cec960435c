import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { commitFiles, git, scratchFolder } from "../helpers/bare-daemon.js";
import { project } from "../sandbox/helpers.js";

/** A project whose `setup` and check leave a trace outside any sandbox. */
export async function importing({ bubblewrap = false, files = {}, traces = true } = {}) {
  const folder = scratchFolder();
  const trace = path.join(folder, "trace");
  const tools = { setup: `echo setup >> ${trace}`, checks: [`cat b.* >> ${trace}`], writable: [folder] };
  const daemon = await project(bubblewrap, { files, config: { defaultAgent: "sh", ...(traces && tools) } });
  const { root, ok } = daemon;

  function worktree(branch: string, at = path.join(scratchFolder(), "their work")) {
    git(root, "worktree", "add", "-q", "-b", branch, at);
    return at;
  }

  return {
    ...daemon,
    worktree,
    branch: (name: string, edits: Record<string, string | Buffer>, message?: string) => {
      const at = worktree(name);
      const commit = commitFiles(at, edits, message);
      git(root, "worktree", "remove", at);
      return commit;
    },
    ran: () => (fs.existsSync(trace) ? fs.readFileSync(trace, "utf8") : ""),
    untilDiffHas: (runId: string, text: string) =>
      expect.poll(() => ok(`GET /run/${runId}/diff`)).toContain(text),
  };
}

export const pathsOf = ({ files }) => files.map((file) => file.path);
