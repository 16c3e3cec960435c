import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import {
  BUNDLE_VERSION,
  Execution,
  type Imported,
  isOpen,
  type Run as RunRecord,
  type TurnResult,
} from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { Git } from "../../git/git.js";
import { betweenTrees, writePatch } from "../../git/patch.js";
import { branchOf, turnRefs, writeRefs } from "../../git/refs.js";
import { hasOnlyCommitted } from "../../git/revisions.js";
import type { Sessions } from "../../marks/sessions.js";
import type { Launcher } from "../../process/launcher.js";
import type { Sandboxes } from "../../sandbox/sandboxes.js";
import { allDone } from "../../util/async.js";
import { creationTime, now } from "../../util/clock.js";
import { newId } from "../../util/ids.js";
import { commitMessage } from "../commit-message.js";
import type { RunConsent } from "../consent.js";
import { installCommand } from "../install-command.js";
import type { LogStyle } from "../log-style.js";
import type { Run } from "../run.js";
import { writeNewRunFiles } from "../run-draft.js";
import { isFinished, type RunStore } from "../run-store.js";
import { CLEARED_BY_A_TURN } from "../transitions.js";
import type { ImportedChange } from "./read-change.js";
import { type ImportSource, sourceOf } from "./sources.js";

/** The preview of a save has the machine first, and another save often follows. */
const CHECKS_AFTER_MS = 1500;

export interface ImportedRunsOptions {
  config: DaemonConfig;
  store: RunStore;
  sessions: Pick<Sessions, "submission">;
  sandboxes: () => Sandboxes;
  launcher: Pick<Launcher, "confines">;
  consent: RunConsent;
  logStyle: LogStyle;
}

type TurnFields = Pick<RunRecord, "turn" | "turns" | "files" | "baseCommit"> & Partial<RunRecord>;

/** Whether it still holds just what was imported, so that a newer state of its source can take that turn's place. */
export function isAsImported(run: RunRecord): run is RunRecord & { imported: Imported } {
  const last = run.turns.at(-1);
  return !isFinished(run.status) && last?.imported === true && last.turn === run.turn;
}

/** Stores an import's change as a run. Its sandbox is made only when something needs one. */
export class ImportedRuns {
  readonly #options: ImportedRunsOptions;

  constructor(options: ImportedRunsOptions) {
    this.#options = options;
  }

  async create(source: ImportSource, change: ImportedChange, signal: AbortSignal): Promise<string> {
    const { config, store, sessions, sandboxes, launcher } = this.#options;
    // Every run has a session, which an agent's MCP tools read.
    const submission = await sessions.submission(undefined, []);
    const [runId, sessionId, createdAt] = [newId(), submission.sessionId, creationTime()];
    const prompt = titleOf(source);
    const execution = Execution.parse({});
    const { mode, isolation } = execution;
    const bundle = { v: BUNDLE_VERSION, sessionId, submittedAt: createdAt, prompt, execution } as const;
    const imported = { ...source, commit: change.tip.commit, leftOut: change.leftOut };
    try {
      writeNewRunFiles(store.filesOf(runId), { ...bundle, elements: [] });
      const [path, confines] = await allDone([sandboxes().pathFor(runId, signal), launcher.confines()]);
      submission.markSubmitted();
      store.save({
        runId,
        sessionId,
        agentId: "",
        conversationId: newId(),
        status: "plan-ready",
        createdAt,
        updatedAt: createdAt,
        prompt,
        mode,
        isolation,
        includeUncommitted: false,
        baseBranch: change.ownBranch,
        repoRoot: config.root,
        sandbox: { isolation, path, branch: branchOf(runId), baseCommit: change.baseCommit },
        confinement: confines ? "bubblewrap" : "none",
        revert: null,
        imported: { ...imported, isAllowed: false, sinceTurn: 1 },
        ...(await this.#writeTurn({ runId, prompt, turn: 1 }, change, signal)),
      });
    } catch (error) {
      fs.rmSync(store.filesOf(runId).folder, { recursive: true, force: true });
      throw error;
    }
    store.announceState(runId);
    return runId;
  }

  /** The new turn has a number of its own, so that Apply and consent, which name a turn, are for what was seen. */
  async update(run: Run, change: ImportedChange, signal: AbortSignal): Promise<void> {
    const { store } = this.#options;
    const { record } = run;
    if (!isAsImported(record)) return;
    const { imported: old, runId } = record;
    const last = record.turns.at(-1) as TurnResult;
    const { tip, leftOut, baseCommit, tree } = change;
    const source = old.folder === undefined ? old : sourceOf({ folder: old.folder, ref: tip.branch });
    const news = { name: source.name, commit: tip.commit, leftOut, problem: undefined };
    const prompt = titleOf(source);
    if (last.tree === tree && last.baseCommit === baseCommit) return this.amend(runId, news);

    await run.pause();
    if (await run.sandbox.takeHandEdits(signal)) return run.startChecks();
    const turn = record.turn + 1;
    const isOwnWork = await hasOnlyCommitted(this.#git(signal), tip.ref, old.commit, tip.commit);
    const fields = await this.#writeTurn({ runId, prompt, turn }, change, signal);
    // As it is now, since consent does not wait for other operations.
    const isAllowed = isOwnWork && run.record.imported?.isAllowed === true;
    const saved = store.save({
      ...run.record,
      ...CLEARED_BY_A_TURN,
      ...fields,
      prompt,
      status: "plan-ready",
      updatedAt: now(),
      needsConsent: isAllowed ? undefined : fields.needsConsent,
      checks: undefined,
      conflicts: undefined,
      sandbox: { ...run.record.sandbox, baseCommit },
      imported: { ...old, ...news, isAllowed, sinceTurn: isOwnWork ? old.sinceTurn : turn },
    });
    store.announce(runId, { type: "run-status", status: "pending" });
    store.announceState(runId);
    await (isAllowed ? run.sandbox.catchUp(signal) : run.sandbox.dispose());
    if (saved.files.length > 0) run.startChecks(old.folder ? CHECKS_AFTER_MS : 0);
    run.expireLater();
    const replaced = Object.keys(turnRefs(runId, last.turn, last.baseCommit, last.tree));
    await writeRefs(this.#git(), Object.fromEntries(replaced.map((ref) => [ref, null])));
  }

  /** Changes what a run says of its source, and none of its files. */
  amend(runId: string, changes: Partial<Imported>): void {
    const { store } = this.#options;
    const record = store.get(runId);
    if (!isAsImported(record)) return;
    const { imported } = record;
    const isKnown = Object.entries(changes).every(([key, value]) =>
      isDeepStrictEqual(imported[key as keyof Imported], value),
    );
    if (isKnown) return;
    store.update(runId, { imported: { ...imported, ...changes } });
    if (isOpen(record.status)) store.announce(runId, { type: "import-changed" });
  }

  async #writeTurn(
    { runId, prompt, turn }: Pick<RunRecord, "runId" | "prompt" | "turn">,
    { baseCommit, tree, subject }: ImportedChange,
    signal: AbortSignal,
  ): Promise<TurnFields> {
    const { config, store, consent, logStyle } = this.#options;
    const git = this.#git(signal);
    const { diff } = store.filesOf(runId);
    const [files, needsConsent, subjects] = await allDone([
      writePatch(git, betweenTrees(baseCommit, tree), `${diff}.next`),
      consent.requestForImport({ turn, baseCommit, tree }, signal),
      logStyle.subjects(),
      writeRefs(git, turnRefs(runId, turn, baseCommit, tree)),
    ]);
    const install = await installCommand(config.root, files);
    // Last, so that nobody reads it as the patch of the turn before.
    fs.renameSync(`${diff}.next`, diff);
    const message = commitMessage("", files, subjects, subject);
    return {
      turn,
      turns: [{ turn, prompt, baseCommit, tree, files, message, imported: true }],
      baseCommit,
      files,
      message,
      needsConsent,
      installCommand: install,
    };
  }

  #git(signal?: AbortSignal): Git {
    return new Git({ cwd: this.#options.config.root, signal });
  }
}

function titleOf({ folder, name }: ImportSource): string {
  return `${folder ? "Worktree" : "Branch"} ${name}`;
}
