import {
  ClickSmithError,
  type ConsentRequest,
  type consentOperations,
  isOpen,
  type Output,
  type Parsed,
  type TurnResult,
} from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import { fromRaw } from "../git/paths.js";
import type { ChangeToRun, Consent } from "../process/consent/consent.js";
import type { Handlers } from "../util/call.js";
import type { RunStore } from "./run-store.js";
import { turnOf } from "./transitions.js";

/** Asks for the user's consent on a run's record, where every UI finds it, and takes their answer. */
export class RunConsent implements Handlers<typeof consentOperations> {
  readonly #consent: Consent;
  readonly #settings: ProjectSettings;
  readonly #store: RunStore;
  readonly #resumeChecks: (runId: string) => Promise<void>;

  constructor(
    consent: Consent,
    settings: ProjectSettings,
    store: RunStore,
    resumeChecks: (runId: string) => Promise<void>,
  ) {
    this.#consent = consent;
    this.#settings = settings;
    this.#store = store;
    this.#resumeChecks = resumeChecks;
  }

  /** Whether a turn's code may run. It asks nobody, so it suits work that is done ahead. */
  async isGiven(result: TurnResult): Promise<boolean> {
    return !(await this.#consent.missingFor(this.#changeOf(result)));
  }

  /** The same, but a run that may not is marked as waiting. */
  async ask(runId: string, result: TurnResult, signal?: AbortSignal): Promise<boolean> {
    const files = await this.#consent.missingFor({ ...this.#changeOf(result), signal });
    if (files) this.#record(runId, { turn: result.turn, files: files.map(fromRaw) });
    return !files;
  }

  /** Like `ask`, but throws `NEEDS_CONSENT`. */
  async require(runId: string, result: TurnResult, signal?: AbortSignal): Promise<void> {
    // Consent is given for a whole turn, and covers any part that is kept of it.
    if (await this.ask(runId, turnOf(this.#store.get(runId), result.turn), signal)) return;
    throw new ClickSmithError(
      "NEEDS_CONSENT",
      `This would run the agent's code with your rights, since nothing confines it on this machine. Read the diff, then allow it in the panel or with \`clicksmith consent ${runId}\`.`,
      { files: this.#store.get(runId).needsConsent?.files },
    );
  }

  async giveConsent({ runId, turn }: Parsed<"giveConsent">): Promise<Output<"giveConsent">> {
    const run = runId === undefined ? undefined : this.#store.get(runId);
    await this.#consent.give(run && this.#changeOf(turnOf(run, turn ?? run.turn)));
    await this.#releaseWaiting();
    return {};
  }

  withdrawConsent(): Output<"withdrawConsent"> {
    this.#consent.withdraw();
    return {};
  }

  /** Consent for the project may be all that other runs wait for. */
  async #releaseWaiting(): Promise<void> {
    for (const { runId, status } of this.#store.entries()) {
      const run = isOpen(status) ? this.#store.peek(runId) : undefined;
      if (!run?.needsConsent || !(await this.isGiven(turnOf(run, run.needsConsent.turn)))) continue;
      await this.#resumeChecks(runId);
      // Taking in the user's edits may have made a new turn, with a request of its own.
      if (this.#store.get(runId).needsConsent?.turn === run.needsConsent.turn) this.#record(runId, undefined);
    }
  }

  #record(runId: string, request: ConsentRequest | undefined): void {
    // During a turn or an apply, the log's last event must say how far that has come.
    if (!isOpen(this.#store.get(runId).status)) return;
    this.#store.update(runId, { needsConsent: request });
    this.#store.announce(runId, { type: "consent", request });
  }

  #changeOf({ baseCommit, tree }: TurnResult): ChangeToRun {
    const { checks = [], setup = [], devCommand = [] } = this.#settings.accepted;
    return { from: baseCommit, to: tree, commands: [Object.values(checks), setup, devCommand].flat() };
  }
}
