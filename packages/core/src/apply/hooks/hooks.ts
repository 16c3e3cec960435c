import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import type { Context } from "../../context.js";
import type { Sandbox } from "../../sandbox/types.js";
import { NO_FOLLOW } from "../../util/files.js";
import type { Repository } from "../repository.js";
import type { CommitSettings } from "../settings.js";
import type { LandingRequest } from "../types.js";
import { findInstalled } from "./installed.js";
import { assertHooksTrusted } from "./trust.js";
import { inWorkshop, type Workshop } from "./workshop.js";

export interface Proposal {
  tree: string;
  message: string;
}

export interface Hooks {
  /** Runs the hooks that come before a commit, and gives what they made of it. Throws `HOOK_FAILED`. */
  review(proposal: Proposal): Promise<Proposal>;
  /** Runs `post-commit`, once the commit is really there. As in git, its failure changes nothing. */
  announce(commit: { id: string; tree: string }): Promise<void>;
}

/** The user's commit hooks, if there are any to run. */
export function findHooks(
  context: Context,
  repo: Repository,
  request: LandingRequest,
  settings: CommitSettings,
  signal: AbortSignal,
): Hooks | undefined {
  const installed = findInstalled(repo, settings);
  const { names } = installed;
  if (request.noVerify || names.length === 0) return undefined;
  let sandbox: Promise<Sandbox> | undefined;

  const at = async <Result>(
    head: string,
    tree: string,
    work: (workshop: Workshop) => Promise<Result>,
  ): Promise<Result> => {
    sandbox ??= request.hookSandbox();
    return inWorkshop(context, { repo, sandbox: await sandbox, head, tree, installed, signal }, work);
  };

  return {
    async review(proposal) {
      if (!request.trustHooks) await assertHooksTrusted(context, repo, installed, proposal.tree);
      if (names.every((name) => name === "post-commit")) return proposal;
      return at(repo.head, proposal.tree, (workshop) => review(workshop, names, proposal));
    },
    async announce({ id, tree }) {
      if (!names.includes("post-commit")) return;
      await at(id, tree, (workshop) => workshop.runHook("post-commit")).catch((error) =>
        context.log.warn("The commit was made, but its post-commit hook failed.", error),
      );
    },
  };
}

/** The hooks run one by one, because `git commit` would also run `post-commit`, for a commit that may never land. */
async function review(workshop: Workshop, names: readonly string[], proposal: Proposal): Promise<Proposal> {
  const messageFile = path.join(workshop.gitDir, "COMMIT_EDITMSG");
  fs.writeFileSync(messageFile, `${proposal.message.trim()}\n`);
  const calls = {
    "pre-commit": [],
    "prepare-commit-msg": [messageFile, "message"],
    "commit-msg": [messageFile],
  };
  for (const [name, args] of Object.entries(calls)) {
    if (names.includes(name)) await workshop.runHook(name, args);
  }
  return { tree: await workshop.takeStagedTree(), message: readMessage(messageFile) };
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
