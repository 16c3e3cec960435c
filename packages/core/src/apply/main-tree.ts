import fs from "node:fs";
import { ClickSmithError } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { DaemonConfig } from "../config/daemon-config.js";
import { Git } from "../git/git.js";
import type { RawPath } from "../git/paths.js";
import type { Launcher } from "../process/launcher.js";
import type { Version } from "../sandbox/sandbox.js";
import { acquire, allDone } from "../util/async.js";
import { errorCode, storageFailure } from "../util/files.js";
import type { Logger } from "../util/log.js";
import type { Environment } from "../util/paths.js";
import { type CommitProposal, proposeCommit } from "./commit.js";
import { prepareFiles, stagingFolder } from "./files/prepare.js";
import { Journal, type JournalEntry } from "./journal.js";
import { type MergedWithToday, mergeWithToday } from "./merge-with-today.js";
import { planApply, planRevert } from "./plans.js";
import { recoverTransaction } from "./recover.js";
import { MainTreeChanged, refusal } from "./refusals.js";
import { isSameHead, type MainRepository, readRepository } from "./repository.js";
import { readCommitSettings } from "./settings.js";
import type { ApplyRequest, RecordOutcome, Transaction, TransactionRequest } from "./types.js";
import { writeTransaction } from "./write.js";

/** How often a transaction starts over because the user saved or committed during it. */
const TRIES = 3;

/**
 * The user's working tree. Each change to it is whole or changes nothing. Hooks, signers and filters run before a
 * transaction joins the queue of writers, so one that blocks holds up no other run.
 */
export class MainTree {
  readonly #config: DaemonConfig;
  readonly #launcher: Launcher;
  readonly #log: Logger;
  readonly #gitIdentity: () => Environment;
  readonly #journal: Journal;
  readonly #writers = pLimit(1);
  /** Rises as each write begins. Whatever read the tree across a rise may have seen half of a change. */
  #writes = 0;

  constructor(config: DaemonConfig, launcher: Launcher, log: Logger, gitIdentity = (): Environment => ({})) {
    this.#gitIdentity = gitIdentity;
    this.#config = config;
    this.#launcher = launcher;
    this.#log = log;
    this.#journal = new Journal(config, log);
  }

  apply(request: ApplyRequest, record: RecordOutcome): Promise<void> {
    const roots = { repoRoot: this.#config.root, storageRoot: this.#config.storageRoot };
    return this.#transact("apply", request, (repo) => planApply(repo, roots, request), record);
  }

  /** Undoes an apply by a new commit if it made one. Otherwise it changes only the working files. */
  revert(request: TransactionRequest, record: RecordOutcome): Promise<void> {
    return this.#transact("revert", request, (repo) => planRevert(repo, request), record);
  }

  async mergeWithToday(
    version: Version,
    signal: AbortSignal,
    skips?: (untracked: RawPath) => boolean,
  ): Promise<MergedWithToday> {
    const { root, storageRoot } = this.#config;
    for (;;) {
      const writes = await this.#exclusive(signal, async () => this.#writes);
      const merged = await mergeWithToday(
        new Git({ cwd: root, signal }),
        { repoRoot: root, storageRoot },
        version,
        skips,
      );
      if (writes === this.#writes) return merged;
    }
  }

  /** Finishes or undoes a transaction that a crash cut short, and removes its locks. */
  async recover(record: RecordOutcome): Promise<void> {
    await this.#writers(() => recoverTransaction(this.#journal, record)).catch((error) =>
      this.#log.error("An apply that was cut short could not be ended. The next one tries again.", error),
    );
  }

  /** Waits for the write under way, and its clean-up. */
  close(): Promise<void> {
    return this.#writers(() => {});
  }

  async #transact(
    action: Transaction["action"],
    request: TransactionRequest,
    plan: (repo: MainRepository) => Promise<Transaction>,
    record: RecordOutcome,
  ): Promise<void> {
    const { run, signal } = request;
    const { root } = this.#config;
    const identity = this.#gitIdentity();
    let proposal: CommitProposal | undefined;
    for (let tries = 0; ; ) {
      const { earlier, writes } = await this.#exclusive(signal, async () => ({
        earlier: await recoverTransaction(this.#journal, record),
        writes: this.#writes,
      }));
      if (earlier?.runId === run.runId && earlier.action === action) return;
      const [repo, settings] = await allDone([
        readRepository(root, signal),
        readCommitSettings(new Git({ cwd: root, signal }), identity),
      ]);
      const folder = stagingFolder(repo);
      let isWriting = false;
      try {
        // A commit is good for as long as HEAD stays, so a saved file does not make the hooks run again.
        if (!proposal || !isSameHead(proposal.repo, repo))
          proposal = await proposeCommit(repo, await plan(repo), settings, this.#launcher);
        const prepared = {
          ...proposal,
          files: await prepareFiles(repo, proposal.transaction, proposal.commit, folder),
        };
        await this.#exclusive(signal, async () => {
          if (this.#writes !== writes) throw new MainTreeChanged();
          isWriting = true;
          this.#writes++;
          this.#clearLater(await writeTransaction(this.#journal, prepared, record));
        });
        return await this.#runPostCommit(proposal);
      } catch (error) {
        await fs.promises.rm(folder, { recursive: true, force: true });
        signal.throwIfAborted();
        // Losing to another run's write does not count as a try, since that run has only so many of its own.
        if (!isWriting && this.#writes !== writes) continue;
        // The change is made and only `record` failed, so there is nothing to try again.
        if (this.#journal.read()?.landed.runId === run.runId) throw error;
        const isOutdated =
          error instanceof MainTreeChanged || !isSameHead(repo, await readRepository(root, signal));
        if (!isOutdated) throw explain(root, error);
        if (++tries === TRIES) throw keepsChanging(error);
      }
    }
  }

  /** Deleting the originals can wait until after the answer. Whoever comes first in the queue does it. */
  #clearLater({ folder }: JournalEntry): void {
    this.#writers(async () => {
      const entry = this.#journal.read();
      if (entry?.folder === folder) await this.#journal.clear(entry);
    }).catch((error) => this.#log.warn("The files of a finished apply could not be removed.", error));
  }

  /** As in git, its failure changes nothing. */
  async #runPostCommit({ hooks, commit }: CommitProposal): Promise<void> {
    if (!hooks || !commit) return;
    await hooks
      .runPostCommit(commit)
      .catch((error) => this.#log.warn("The commit was made, but its post-commit hook failed.", error));
  }

  async #exclusive<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const release = await acquire(this.#writers, signal);
    return work().finally(release);
  }
}

function keepsChanging(error: unknown): ClickSmithError {
  const paths = error instanceof MainTreeChanged ? error.paths : [];
  return refusal(
    "CONFLICT",
    paths,
    (list) => `Something keeps changing ${list}. Let it finish, then try again.`,
  );
}

function explain(root: string, error: unknown): unknown {
  return error instanceof ClickSmithError || !errorCode(error) ? error : storageFailure(`to ${root}`, error);
}
