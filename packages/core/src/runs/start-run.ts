import {
  BUNDLE_VERSION,
  type Bundle,
  type Execution,
  type Image,
  messageOf,
  type Output,
  type Run as RunRecord,
  type Variant,
} from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import { placeMark } from "../marks/marks.js";
import { sourceIn } from "../marks/read-source.js";
import type { Submission } from "../marks/sessions.js";
import type { Base } from "../sandbox/base.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { allDone } from "../util/async.js";
import { creationTime } from "../util/clock.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import type { LogStyle } from "./log-style.js";
import { lastMarkIdOf } from "./notes.js";
import type { Run } from "./run.js";
import { RunDraft } from "./run-draft.js";
import type { RunStore } from "./run-store.js";
import { quotableFilesOf, type TurnBrief } from "./turn-input.js";
import { type Attempt, assertTakesVariants, executionOf, tellApart } from "./variants.js";
import type { WarmAgent } from "./warm-slot.js";
import type { WarmStart } from "./warm-start.js";

export interface RunRequest extends Partial<Pick<TurnBrief, "notes" | "quotes" | "hasNewMarks">> {
  submission: Submission;
  prompt: string;
  execution: Execution;
  images?: Image[];
  pageErrors?: Bundle["pageErrors"];
  /** The applied run whose conversation goes on, in the same folder. */
  previous?: RunRecord;
  variants?: Variant[];
  /** Makes the first turn in place of the run's own provider. */
  firstProvider?: Provider;
}

interface NewRun {
  record: RunRecord;
  bundle: Bundle;
  provider: Provider;
  warm: WarmAgent | undefined;
}

interface RunStarterOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  store: RunStore;
  sandboxes: () => Sandboxes;
  agents: Pick<Agents, "checkMode" | "confinementOf">;
  warmStart: WarmStart;
  logStyle: LogStyle;
  log: Logger;
  runOf(runId: string): Run;
}

/** Makes runs and starts their first turns. */
export class RunStarter {
  readonly #options: RunStarterOptions;

  constructor(options: RunStarterOptions) {
    this.#options = options;
  }

  /** Until the runs are stored, a refusal or an abort leaves nothing behind. */
  async start(request: RunRequest, signal: AbortSignal): Promise<Output<"submit">> {
    const { config, store, logStyle, warmStart } = this.#options;
    const { submission, execution, previous, variants } = request;
    if (variants) assertTakesVariants(execution);
    prepareFolders(config);
    const sandboxes = this.#options.sandboxes();
    // A failure waits for the other, so that the same request always meets the same refusal.
    const [base, attempts] = await allDone([
      sandboxes.resolveBase(execution, signal),
      this.#attemptsOf(request),
      logStyle.subjects(),
    ]);
    const quotable = quotableFilesOf(config.root, submission.marks);

    const drafts = attempts.map((attempt) => ({ attempt, draft: new RunDraft(store, sandboxes, previous) }));
    const groupId = variants && newId();
    const made: NewRun[] = [];
    try {
      const opened = await allDone(
        drafts.map(async (each) => ({ ...each, sandbox: await each.draft.open(execution, base, signal) })),
      );
      // In order, so that their times of creation are.
      for (const each of opened) made.push(await this.#describe(request, base, each));
      await warmStart.endUnused(execution);
      for (const { record } of made) store.save({ ...record, groupId });
    } catch (error) {
      await allDone(drafts.map(({ draft }) => draft.abandon(messageOf(error))));
      throw error;
    }

    this.markSubmitted(submission);
    const { hasNewMarks = true, notes = [], quotes = [], images = [], firstProvider } = request;
    const brief = {
      marks: submission.marks,
      quotable,
      images,
      hasNewMarks,
      notes,
      quotes,
      earlierPrompts: [],
    };
    await Promise.all(
      made.map(({ record, bundle, provider, warm }) => {
        const run = this.#options.runOf(record.runId);
        run.agent = warm?.agent;
        return run.startTurn({ ...brief, bundle, provider: firstProvider ?? provider });
      }),
    );
    const { record, bundle } = made[0] as NewRun;
    return { runId: record.runId, bundle, runIds: variants && made.map((each) => each.record.runId) };
  }

  async pickProvider({ agentId, modeId }: Pick<Execution, "agentId" | "modeId">): Promise<Provider> {
    const provider = (await this.#options.settings.current()).providers.pick(agentId);
    await this.#options.agents.checkMode(provider, modeId);
    return provider;
  }

  confinementOf(provider: Provider): Promise<RunRecord["confinement"]> {
    return this.#options.agents.confinementOf(provider);
  }

  /** The run is stored and its bundle holds the marks, so a session that stays active is no reason to fail it. */
  markSubmitted(submission: Submission): void {
    try {
      submission.markSubmitted();
    } catch (error) {
      this.#options.log.error(`Session ${submission.sessionId} could not be stored as submitted.`, error);
    }
  }

  async #attemptsOf({ execution, variants }: RunRequest): Promise<Attempt[]> {
    if (!variants) return [{ execution, provider: await this.pickProvider(execution) }];
    // There may be no default provider, and none is needed if every variant names its own.
    const shared = await this.pickProvider({ agentId: execution.agentId }).catch(() => undefined);
    const attempts = variants.map(async (variant) => {
      const own = executionOf(execution, shared?.id, variant);
      return { execution: own, provider: await this.pickProvider(own), hint: variant.hint };
    });
    return tellApart(await allDone(attempts));
  }

  async #describe(
    { submission, prompt, pageErrors, previous }: RunRequest,
    base: Base,
    { attempt, draft, sandbox }: { attempt: Attempt; draft: RunDraft; sandbox: Sandbox },
  ): Promise<NewRun> {
    const { config, warmStart } = this.#options;
    const { sessionId, app, marks } = submission;
    const { execution, provider, hint, label } = attempt;
    const confinement = await this.confinementOf(provider);
    draft.warm = warmStart.take(sandbox, provider, execution);

    const createdAt = creationTime();
    const source = sourceIn(sandbox.info.path);
    const bundle: Bundle = {
      v: BUNDLE_VERSION,
      sessionId,
      submittedAt: createdAt,
      prompt,
      app,
      elements: marks.map((mark) => placeMark(mark, source)),
      pageErrors,
      execution: { ...execution, agentId: provider.id },
      hint,
    };
    draft.writeFiles(bundle);
    const continued = previous?.agentId === provider.id ? previous : undefined;
    const record: RunRecord = {
      runId: draft.runId,
      sessionId,
      agentId: provider.id,
      conversationId: continued?.conversationId ?? draft.warm?.conversationId ?? newId(),
      status: "pending",
      turn: 1,
      createdAt,
      updatedAt: createdAt,
      prompt,
      mode: execution.mode,
      isolation: sandbox.info.isolation,
      includeUncommitted: execution.includeUncommitted,
      baseCommit: base.commit,
      baseBranch: base.branch,
      repoRoot: config.root,
      sandbox: sandbox.info,
      confinement,
      files: [],
      turns: [],
      revert: null,
      label,
      previousRunId: continued?.runId,
      lastMarkId: lastMarkIdOf(marks, previous),
    };
    return { record, bundle, provider, warm: draft.warm };
  }
}
