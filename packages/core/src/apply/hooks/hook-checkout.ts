import path from "node:path";
import { buffer } from "node:stream/consumers";
import { ClickSmithError } from "@clicksmith/protocol";
import type { Git } from "../../git/git.js";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import type { Launcher } from "../../process/launcher.js";
import { runToEnd } from "../../process/run-to-end.js";
import type { LaunchOptions } from "../../process/types.js";
import { statSignature } from "../../util/files.js";
import { words } from "../../util/text.js";
import type { HookName } from "./installed.js";

/** A hook that waits for a terminal would otherwise never end. */
const HOOK_MINUTES = 10;

interface StagedCommit {
  policy: ConfinementPolicy;
  gitDir: string;
  tree: string;
  readable: string[];
  signal: AbortSignal;
}

/** A sandbox with a commit staged on the user's branch. What a hook writes to its git directory is thrown away. */
export class HookCheckout {
  readonly gitDir: string;
  readonly #launcher: Launcher;
  readonly #usersGit: Git;
  readonly #tree: string;
  readonly #launch: Omit<LaunchOptions, "args">;
  readonly #index: string;
  readonly #indexAtStart: string;

  constructor(launcher: Launcher, usersGit: Git, { policy, gitDir, tree, readable, signal }: StagedCommit) {
    this.gitDir = gitDir;
    this.#launcher = launcher;
    this.#usersGit = usersGit;
    this.#tree = tree;
    this.#index = path.join(gitDir, "index");
    this.#indexAtStart = statSignature(this.#index);
    const env = { GIT_INDEX_FILE: this.#index, GIT_EDITOR: ":" };
    this.#launch = { command: "git", cwd: policy.root, policy, readable, env, signal };
  }

  async runHook(name: HookName, args: readonly string[] = []): Promise<void> {
    const options = { ...this.#launch, args: ["hook", "run", "--ignore-missing", name, "--", ...args] };
    const { exitCode, output, timedOut } = await runToEnd(this.#launcher, options, { minutes: HOOK_MINUTES });
    this.#launch.signal?.throwIfAborted();
    if (exitCode === 0) return;
    const verdict = timedOut ? `did not end within ${HOOK_MINUTES} minutes` : "refused the commit";
    throw new ClickSmithError(
      "HOOK_FAILED",
      `The ${name} hook ${verdict}. Mend what it names, or pass noVerify (--no-verify).\n\n${output}`.trim(),
    );
  }

  /** The tree that is staged now, copied into the user's repository. */
  async takeStagedTree(): Promise<string> {
    if (statSignature(this.#index) === this.#indexAtStart) return this.#tree;
    const staged = (await this.#confinedGit(["write-tree"])).toString().trim();
    if (staged === this.#tree) return staged;
    if (!/^[0-9a-f]+$/.test(staged))
      throw new ClickSmithError("HOOK_FAILED", "The hooks left no tree to commit.");
    const pack = await this.#confinedGit(
      words("pack-objects --quiet --revs --local --stdout"),
      `${staged}\n^${this.#tree}\n`,
    );
    await this.#usersGit.run(["unpack-objects", "-q", "--strict"], { input: pack });
    return staged;
  }

  /** The hooks could write any config to their git directory, so git reads it only under their confinement. */
  async #confinedGit(args: string[], input = ""): Promise<Buffer> {
    const child = await this.#launcher.launch({ ...this.#launch, args, stdin: "pipe" });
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
  }
}
