import fs from "node:fs";
import path from "node:path";
import type { Consent } from "../../process/consent/consent.js";
import { refusal } from "../refusals.js";
import type { MainRepository } from "../repository.js";
import type { TransactionRequest } from "../types.js";
import type { InstalledHooks } from "./installed.js";

const WAYS_OUT = "pass trustHooks (--trust-hooks) to run them or noVerify (--no-verify) to skip them.";

/** Refuses to go on if unconfined hooks would run `tree` with the user's rights and without their consent. */
export async function requireHookConsent(
  consent: Consent,
  repo: MainRepository,
  { scripts, commands }: InstalledHooks,
  { run, trustHooks, signal }: TransactionRequest,
  tree: string,
): Promise<void> {
  if (!(await consent.isNeeded())) return;
  const change = {
    from: repo.head,
    to: tree,
    commands: [
      ...scripts.flatMap((script) => [path.relative(repo.root, script), fs.readFileSync(script, "utf8")]),
      ...commands,
    ],
    folders: [path.relative(repo.root, repo.hooksDir)],
    signal,
  };
  // Agreeing to a branch says nothing of an agent's code.
  if (trustHooks) return run.imported ? undefined : consent.give(change);
  const files = await consent.missingFor(change);
  if (!files) return;
  if (files.length > 0) {
    const message = (list: string): string =>
      `The change edits ${list}, which your commit hooks may run, and nothing confines hooks on this machine. Read the diff, then ${WAYS_OUT}`;
    throw refusal("HOOKS_CHANGED", files, message);
  }
  const message = `Your commit hooks may run the agent's code, and nothing confines them on this machine. You are asked once for this project: ${WAYS_OUT}`;
  throw refusal("NEEDS_CONSENT", [], () => message, ["skip-hooks", "trust-hooks"]);
}
