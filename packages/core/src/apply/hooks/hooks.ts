import fs from "node:fs";
import path from "node:path";
import { replaceFile } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import type { Launcher } from "../../process/launcher.js";
import { NO_FOLLOW } from "../../util/files.js";
import type { MainRepository } from "../repository.js";
import type { TransactionRequest } from "../types.js";
import { requireHookConsent } from "./consent.js";
import { HookCheckout } from "./hook-checkout.js";
import type { HookName, InstalledHooks } from "./installed.js";

interface TreeAndMessage {
  tree: string;
  message: string;
}

/** Runs the user's commit hooks in a sandbox, one by one. `git commit` would run `post-commit` too early. */
export class CommitHooks {
  readonly #repo: MainRepository;
  readonly #request: TransactionRequest;
  readonly #installed: InstalledHooks;
  readonly #launcher: Launcher;

  constructor(
    repo: MainRepository,
    request: TransactionRequest,
    installed: InstalledHooks,
    launcher: Launcher,
  ) {
    this.#repo = repo;
    this.#request = request;
    this.#installed = installed;
    this.#launcher = launcher;
  }

  /** Runs the hooks that come before a commit, and gives what they made of it. Throws `HOOK_FAILED`. */
  async review(proposed: TreeAndMessage): Promise<TreeAndMessage> {
    const { names } = this.#installed;
    await requireHookConsent(
      this.#launcher.consent,
      this.#repo,
      this.#installed,
      this.#request,
      proposed.tree,
    );
    if (names.every((name) => name === "post-commit")) return proposed;

    const checkout = await this.#checkOut(this.#repo.head, proposed.tree);
    const messageFile = path.join(checkout.gitDir, "COMMIT_EDITMSG");
    replaceFile(messageFile, `${proposed.message.trim()}\n`);
    const calls: [HookName, ...string[]][] = [
      ["pre-commit"],
      ["prepare-commit-msg", messageFile, "message"],
      ["commit-msg", messageFile],
    ];
    for (const [name, ...args] of calls) if (names.includes(name)) await checkout.runHook(name, args);
    return { tree: await checkout.takeStagedTree(), message: readMessage(messageFile) };
  }

  /** Call this once the commit is really on the user's branch. */
  async runPostCommit({ id, tree }: { id: string; tree: string }): Promise<void> {
    if (this.#installed.names.includes("post-commit"))
      await (await this.#checkOut(id, tree)).runHook("post-commit");
  }

  async #checkOut(head: string, tree: string): Promise<HookCheckout> {
    const [repo, { signal }] = [this.#repo, this.#request];
    const sandbox = await this.#request.hookSandbox();
    const { gitDir } = await sandbox.stageForHooks(
      { head, tree, branch: this.#request.branch ?? repo.branch, hooksDir: repo.hooksDir },
      signal,
    );
    // Confinement hides the main tree, but the hooks are the user's own and are read from there.
    const { folders, scripts } = this.#installed;
    const readable = [...folders, ...scripts].filter((source) => source !== repo.root);
    return new HookCheckout(this.#launcher, repo.git, {
      policy: sandbox.policy,
      gitDir,
      tree,
      readable,
      signal,
    });
  }
}

/** A hook may have put a link or a pipe in the file's place. */
function readMessage(file: string): string {
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | NO_FOLLOW);
  try {
    const message = fs.readFileSync(descriptor, "utf8");
    if (message.trim()) return message;
    throw new ClickSmithError(
      "HOOK_FAILED",
      "The hooks left the commit message empty. Pass another message, or noVerify (--no-verify).",
    );
  } finally {
    fs.closeSync(descriptor);
  }
}
