import {
  ClickSmithError,
  type ConsentRequest,
  type consentOperations,
  isOpen,
  type Output,
  type Parsed,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import { fromRaw } from "../git/paths.js";
import type { Consent } from "../process/consent/consent.js";
import { type ChangeToRun, sensitiveChanges } from "../process/consent/sensitive-files.js";
import type { Version } from "../sandbox/sandbox.js";
import type { Handlers } from "../util/call.js";
import { isFinished, type RunStore } from "./run-store.js";
import { turnOf } from "./transitions.js";

interface RunConsentOptions {
  root: string;
  consent: Consent;
  settings: ProjectSettings;
  store: RunStore;
  resumeChecks: (runId: string) => Promise<void>;
  holdChecks: (runId: string) => Promise<void>;
}

/**
 * Asks for the user's consent on a run's record, where every UI finds it, and takes their answer. An agent's code
 * needs it where nothing confines that. An import may be a stranger's, and always needs its own.
 */
export class RunConsent implements Handlers<typeof consentOperations> {
  readonly #options: RunConsentOptions;
  readonly #stoppers: (() => Promise<void>)[] = [];

  constructor(options: RunConsentOptions) {
    this.#options = options;
  }

  /** `stop` must end every process that has run a run's code. */
  onWithdraw(stop: () => Promise<void>): void {
    this.#stoppers.push(stop);
  }

  /** Whether a turn's code may run. It asks nobody, so it suits work that is done ahead. */
  async isGiven(runId: string, result: TurnResult): Promise<boolean> {
    return !(await this.#missingFor(runId, result));
  }

  /** The same, but a run that may not is marked as waiting. */
  async ask(runId: string, result: TurnResult, signal?: AbortSignal): Promise<boolean> {
    const request = await this.#missingFor(runId, result, signal);
    if (request) this.#record(runId, request);
    return !request;
  }

  /** Like `ask`, but throws `NEEDS_CONSENT`. */
  async require(runId: string, result: TurnResult, signal?: AbortSignal): Promise<void> {
    const run = this.#options.store.get(runId);
    // Consent is given for a whole turn, and covers any part that is kept of it. A save may have replaced an import's.
    if (await this.ask(runId, result.imported ? result : turnOf(run, result.turn), signal)) return;
    this.requireForImport(runId);
    throw new ClickSmithError(
      "NEEDS_CONSENT",
      `This would run the agent's code with your rights, since nothing confines it on this machine. Read the diff, then allow it in the panel or with \`clicksmith consent ${runId}\`.`,
      { files: this.#options.store.get(runId).needsConsent?.files },
    );
  }

  /** The same for the files that a sandbox has now. Until they are a turn, only the project's consent can be given. */
  async requireNow(runId: string, version: Version, signal?: AbortSignal): Promise<void> {
    const { turns, status } = this.#options.store.get(runId);
    const turn = turns.findLast(({ tree }) => tree === version.tree);
    if (turn && isOpen(status)) return this.require(runId, turn, signal);
    this.requireForImport(runId);
    const files = (await this.#options.consent.missingFor({ ...this.#changeOf(version), signal }))?.map(
      fromRaw,
    );
    if (!files) return;
    const wayOut =
      files.length > 0
        ? `The user must first read the edits to ${files.join(", ")}, once this turn has ended.`
        : "The user can allow it in the panel, or with `clicksmith consent`.";
    throw new ClickSmithError(
      "NEEDS_CONSENT",
      `Looking would run this code with the user's rights, since nothing confines it on this machine. ${wayOut} Go on without it.`,
      { files },
    );
  }

  /** The part of `require` that also holds for page code and for an agent's turn. Any other run passes. */
  requireForImport(runId: string): void {
    const { imported, needsConsent } = this.#options.store.get(runId);
    if (imported?.isAllowed !== false) return;
    const news = imported.sinceTurn > 1 ? "has commits from elsewhere" : "may be someone else's work";
    throw new ClickSmithError(
      "NEEDS_CONSENT",
      `${imported.name} ${news}, and none of it runs until you agree. It would get copies of your .env files and an open network. Read the diff, then allow it in the panel or with \`clicksmith consent ${runId}\`.`,
      { files: needsConsent?.files },
    );
  }

  async requestForImport(version: Version & { turn: number }, signal?: AbortSignal): Promise<ConsentRequest> {
    const changes = await sensitiveChanges(this.#options.root, { ...this.#changeOf(version), signal });
    return { turn: version.turn, files: changes.map(({ path }) => fromRaw(path)) };
  }

  /** Agrees to an import as it was at `turn`, and to nothing else. Any other run is left as it is. */
  async allowImport(runId: string, turn?: number): Promise<void> {
    const { store } = this.#options;
    const { imported } = store.get(runId);
    if (imported?.isAllowed !== false) return;
    if (turn !== undefined && turn < imported.sinceTurn) {
      throw new ClickSmithError(
        "TURN_NOT_FOUND",
        `${imported.name} has had commits from elsewhere since turn ${turn}. Read its diff again.`,
      );
    }
    store.update(runId, { imported: { ...imported, isAllowed: true } });
    this.#record(runId, undefined);
    await this.#options.resumeChecks(runId);
  }

  async giveConsent({ runId, turn }: Parsed<"giveConsent">): Promise<Output<"giveConsent">> {
    const run = runId === undefined ? undefined : this.#options.store.get(runId);
    if (run?.imported && (!run.imported.isAllowed || run.turns.every((each) => each.imported))) {
      await this.allowImport(run.runId, turn);
      return {};
    }
    await this.#options.consent.give(run && this.#changeOf(turnOf(run, turn ?? run.turn)));
    await this.#releaseWaiting();
    return {};
  }

  async withdrawConsent(): Promise<Output<"withdrawConsent">> {
    const { consent, store, holdChecks } = this.#options;
    consent.withdraw();
    for (const { runId, imported, turns } of this.#unfinishedRuns()) {
      if (imported?.isAllowed) {
        store.update(runId, { imported: { ...imported, isAllowed: false } });
        await this.ask(runId, turns.at(-1) as TurnResult);
      }
      const latest = turns.at(-1);
      if (latest && !(await this.isGiven(runId, latest))) await holdChecks(runId);
    }
    await Promise.all(this.#stoppers.map((stop) => stop()));
    return {};
  }

  async #missingFor(
    runId: string,
    result: TurnResult,
    signal?: AbortSignal,
  ): Promise<ConsentRequest | undefined> {
    const { imported, needsConsent, turns } = this.#options.store.get(runId);
    if (imported?.isAllowed === false)
      return needsConsent ?? this.requestForImport(turns.at(-1) ?? result, signal);
    if (result.imported) return undefined;
    const files = await this.#options.consent.missingFor({ ...this.#changeOf(result), signal });
    return files && { turn: result.turn, files: files.map(fromRaw) };
  }

  /** Consent for the project may be all that other runs wait for. */
  async #releaseWaiting(): Promise<void> {
    const { store, resumeChecks } = this.#options;
    for (const run of this.#unfinishedRuns()) {
      const { runId, needsConsent, status } = run;
      if (!isOpen(status) || !needsConsent || !(await this.isGiven(runId, turnOf(run, needsConsent.turn))))
        continue;
      await resumeChecks(runId);
      // Taking in the user's edits may have made a new turn, with a request of its own.
      if (store.get(runId).needsConsent?.turn === needsConsent.turn) this.#record(runId, undefined);
    }
  }

  /** Each is read when its turn comes. */
  *#unfinishedRuns(): Generator<Run> {
    const { store } = this.#options;
    for (const { runId, status } of store.entries()) {
      const run = isFinished(status) ? undefined : store.peek(runId);
      if (run) yield run;
    }
  }

  #record(runId: string, request: ConsentRequest | undefined): void {
    const { store } = this.#options;
    // During a turn or an apply, the log's last event must say how far that has come.
    if (!isOpen(store.get(runId).status)) return;
    store.update(runId, { needsConsent: request });
    store.announce(runId, { type: "consent", request });
  }

  #changeOf({ baseCommit, tree }: Version): ChangeToRun {
    const { checks = [], setup = [], devCommand } = this.#options.settings.accepted;
    return { from: baseCommit, to: tree, commands: [Object.values(checks), setup].flat(), devCommand };
  }
}
