import path from "node:path";
import { buffer } from "node:stream/consumers";
import { ClickSmithError } from "@clicksmith/protocol";
import type { Context } from "../../context.js";
import { runToEnd } from "../../process/run-to-end.js";
import type { LaunchOptions } from "../../process/types.js";
import type { Sandbox } from "../../sandbox/types.js";
import { daemonClosing } from "../../util/closing.js";
import { stampOf } from "../../util/files.js";
import { plumbing, type Repository } from "../repository.js";
import { makeGitDir, removeGitDir } from "./git-dir.js";
import type { Installed } from "./installed.js";

/** A sandbox in which a commit is staged on the user's branch, with a git folder of its own. */
export interface Workshop {
  gitDir: string;
  runHook(name: string, args?: readonly string[]): Promise<void>;
  /** The tree that is staged now, brought into the user's repository. */
  takeStagedTree(): Promise<string>;
}

interface Setting {
  repo: Repository;
  sandbox: Sandbox;
  head: string;
  tree: string;
  installed: Installed;
  signal: AbortSignal;
}

/** A hook that waits for a terminal would otherwise hold up every later apply. */
const HOOK_MINUTES = 10;

export async function inWorkshop<Result>(
  context: Context,
  setting: Setting,
  work: (workshop: Workshop) => Promise<Result>,
): Promise<Result> {
  const { repo, sandbox, head, tree, installed } = setting;
  await sandbox.restore({ baseCommit: head, tree });
  try {
    const gitDir = await makeGitDir(repo, head);
    return await sandbox.withGitDir(gitDir, (jail) => {
      const index = path.join(gitDir, "index");
      const untouched = stampOf(index);
      const place = {
        command: "git",
        cwd: jail.root,
        jail,
        // The jail hides the main tree, but the hooks are the user's own and are read from there.
        readable: [...installed.folders, ...installed.scripts].filter((source) => source !== repo.root),
        env: { GIT_INDEX_FILE: index, GIT_EDITOR: ":" },
      };
      return work({
        gitDir,
        runHook: (name, args = []) =>
          runHook(
            context,
            name,
            { ...place, args: ["hook", "run", "--ignore-missing", name, "--", ...args] },
            setting.signal,
          ),
        takeStagedTree: async () => (stampOf(index) === untouched ? tree : takeTree(context, setting, place)),
      });
    });
  } finally {
    await removeGitDir(repo.gitDir);
  }
}

async function runHook(
  context: Context,
  name: string,
  options: LaunchOptions,
  signal: AbortSignal,
): Promise<void> {
  const { exitCode, output, timedOut } = await runToEnd(context, options, { signal, minutes: HOOK_MINUTES });
  if (exitCode === 0) return;
  if (signal.aborted) throw daemonClosing();
  const verdict = timedOut ? `did not end within ${HOOK_MINUTES} minutes` : "refused the commit";
  throw new ClickSmithError(
    "HOOK_FAILED",
    `The ${name} hook ${verdict}. Mend what it names, or pass noVerify (--no-verify).\n\n${output}`.trim(),
  );
}

/** The hooks could write anything to their git folder, so only git inside the jail reads it. */
async function takeTree(
  { launcher }: Context,
  { repo, tree }: Setting,
  place: Omit<LaunchOptions, "args">,
): Promise<string> {
  const inside = async (args: string[], input = ""): Promise<Buffer> => {
    const child = await launcher.launch({ ...place, args, stdin: "pipe" });
    child.stdin?.end(input);
    const [stdout, stderr, exit] = await Promise.all([
      buffer(child.stdout),
      buffer(child.stderr),
      child.exited,
    ]);
    if (exit.exitCode === 0) return stdout;
    throw new ClickSmithError(
      "HOOK_FAILED",
      `The hooks left an index that git cannot commit: ${stderr.toString().trim()}`,
    );
  };
  const staged = (await inside(["write-tree"])).toString().trim();
  if (staged === tree) return tree;
  if (!/^[0-9a-f]+$/.test(staged))
    throw new ClickSmithError("HOOK_FAILED", "The hooks left no tree to commit.");
  const pack = await inside(
    ["pack-objects", "--quiet", "--revs", "--local", "--stdout"],
    `${staged}\n^${tree}\n`,
  );
  await plumbing(repo, ["unpack-objects", "-q", "--strict"], { input: pack });
  return staged;
}
