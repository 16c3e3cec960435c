import pLimit from "p-limit";
import type { Context } from "../context.js";
import { locateGitDirs } from "../git/git-dirs.js";
import type { Version } from "../sandbox/types.js";
import { daemonClosing } from "../util/closing.js";
import { type Foreseen, foresee } from "./changes.js";
import { removeGitDir } from "./hooks/git-dir.js";
import { land } from "./land.js";
import { mergeWithToday } from "./merge-with-today.js";
import { planApply, planRevert } from "./plans.js";
import { recoverLanding } from "./recover.js";
import type { Repository } from "./repository.js";
import { forgetLanding } from "./settle.js";
import type {
  ApplyRequest,
  Landed,
  Landing,
  LandingRequest,
  MainTree,
  MergedWithToday,
  RecordLanding,
} from "./types.js";

export class GitMainTree implements MainTree {
  readonly #context: Context;
  readonly #queue = pLimit(1);
  readonly #closing = new AbortController();
  #foreseen?: Foreseen;

  constructor(context: Context) {
    this.#context = context;
  }

  expect({ baseCommit, tree }: Version): void {
    this.#foreseen = foresee(this.#context.config.root, { from: baseCommit, to: tree });
  }

  apply(request: ApplyRequest, record: RecordLanding): Promise<void> {
    const foreseen = this.#foreseen;
    return this.#land(
      "apply",
      request,
      async (repo) => ({ ...(await planApply(repo, request)), foreseen }),
      record,
    );
  }

  revert(request: LandingRequest, record: RecordLanding): Promise<void> {
    return this.#land("revert", request, (repo) => planRevert(repo, request), record);
  }

  mergeWithToday(version: Version): Promise<MergedWithToday> {
    return this.#queue(() => mergeWithToday(this.#context, version));
  }

  async recover(record: RecordLanding): Promise<void> {
    const { repoRoot } = this.#context.config;
    if (!repoRoot) return;
    try {
      await this.#queue(async () => {
        await recoverLanding(this.#context, record);
        await removeGitDir(locateGitDirs(repoRoot).gitDir);
      });
    } catch (error) {
      this.#context.log.error(
        "An apply that was cut short could not be ended. The next one tries again.",
        error,
      );
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#queue(() => {}), this.#foreseen?.changes]);
  }

  async #land(
    action: Landed["action"],
    request: LandingRequest,
    plan: (repo: Repository) => Promise<Landing>,
    record: RecordLanding,
  ): Promise<void> {
    const { signal } = this.#closing;
    const landing = this.#queue(async () => {
      if (signal.aborted) throw daemonClosing();
      const earlier = await recoverLanding(this.#context, record);
      if (earlier?.runId === request.run.runId && earlier.action === action) return undefined;
      return land(this.#context, plan, record, signal);
    });
    // Deleting the originals can wait until after the answer, but not until after the next landing.
    this.#queue(async () => {
      const journal = await landing.catch(() => undefined);
      if (journal) await forgetLanding(this.#context, journal);
    }).catch((error) =>
      this.#context.log.warn("The files of a finished landing could not be removed.", error),
    );
    await landing;
  }
}
