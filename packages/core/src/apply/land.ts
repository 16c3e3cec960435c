import type { Context } from "../context.js";
import { type Commit, makeCommit } from "./commit.js";
import { findHooks, type Hooks } from "./hooks/hooks.js";
import type { Journal } from "./journal.js";
import { assertReady, Overtaken, refusal } from "./refusals.js";
import { type Repository, readRepository } from "./repository.js";
import { type CommitSettings, readCommitSettings } from "./settings.js";
import type { Landing, RecordLanding } from "./types.js";
import { writeLanding } from "./write.js";

const TRIES = 3;

/** A commit that is good for as long as HEAD stays where it was. */
interface Prepared {
  repo: Repository;
  landing: Landing;
  commit?: Commit;
  hooks?: Hooks;
}

/** Lands an apply or a revert. If the user saves or commits in the midst of it, it starts over from there. */
export async function land(
  context: Context,
  plan: (repo: Repository) => Promise<Landing>,
  record: RecordLanding,
  signal: AbortSignal,
): Promise<Journal> {
  const { root } = context.config;
  let [repo, settings] = await Promise.all([readRepository(root), readCommitSettings(root)]);
  let prepared: Prepared | undefined;

  for (let tries = 1; ; tries++) {
    try {
      if (!prepared || !isSamePlace(prepared.repo, repo)) {
        prepared = await prepare(context, repo, await plan(repo), settings, signal);
        // Hooks and passphrases take long enough for the user to have moved on.
        if ((prepared.hooks || settings.sign) && !isSamePlace(repo, await readRepository(root)))
          throw new Overtaken();
      }
      const { landing, commit, hooks } = prepared;
      const journal = await writeLanding(context, repo, landing, commit, record);
      if (commit) await hooks?.announce({ id: await commit.id, tree: commit.tree });
      return journal;
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      if (tries === TRIES) {
        throw refusal(
          "CONFLICT",
          error.paths,
          (list) => `Something keeps changing ${list}. Let it finish, then try again.`,
        );
      }
      repo = await readRepository(root);
    }
  }
}

async function prepare(
  context: Context,
  repo: Repository,
  landing: Landing,
  settings: CommitSettings,
  signal: AbortSignal,
): Promise<Prepared> {
  assertReady(repo, landing.request);
  if (!landing.commit) return { repo, landing };
  const hooks = findHooks(context, repo, landing.request, settings, signal);
  const commit = await makeCommit(repo, landing, landing.commit, { hooks, sign: settings.sign });
  return { repo, landing, hooks, commit };
}

function isSamePlace(one: Repository, other: Repository): boolean {
  return one.head === other.head && one.branch === other.branch;
}
