import fs from "node:fs";
import path from "node:path";
import {
  BUNDLE_VERSION,
  type Bundle,
  type Execution,
  type Image,
  type Output,
  type Run as RunRecord,
} from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import { placeMark } from "../marks/marks.js";
import { sourceIn } from "../marks/read-source.js";
import type { Submission } from "../marks/sessions.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { writeJson } from "../storage/json-file.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { allDone } from "../util/async.js";
import { creationTime } from "../util/clock.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import type { LogStyle } from "./log-style.js";
import { lastMarkIdOf } from "./notes.js";
import type { Run } from "./run.js";
import type { RunStore } from "./run-store.js";
import { quotableFilesOf, type TurnBrief } from "./turn-input.js";
import type { WarmAgent, WarmStart } from "./warm-start.js";

export interface RunRequest extends Partial<Pick<TurnBrief, "notes" | "quotes" | "hasNewMarks">> {
  submission: Submission;
  prompt: string;
  execution: Execution;
  images?: Image[];
  /** The applied run whose conversation goes on, in the same folder. */
  previous?: RunRecord;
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

  /** Until the run is stored, a refusal or an abort leaves nothing behind. */
  async start(request: RunRequest, signal: AbortSignal): Promise<Output<"submit">> {
    const { config, store, agents, warmStart, logStyle } = this.#options;
    const { submission, prompt, execution, previous } = request;
    const { sessionId, app, marks } = submission;
    prepareFolders(config);
    const sandboxes = this.#options.sandboxes();
    // A failure waits for the other, so that the same request always meets the same refusal.
    const [base, provider] = await allDone([
      sandboxes.resolveBase(execution, signal),
      this.pickProvider(execution),
      logStyle.subjects(),
    ]);
    const quotable = quotableFilesOf(config.root, marks);

    const claim = previous ? undefined : sandboxes.claimRunId();
    const runId = claim?.runId ?? newId();
    const files = store.filesOf(runId);
    let sandbox: Sandbox | undefined;
    let warm: WarmAgent | undefined;
    let bundle: Bundle;
    try {
      const name = previous && path.basename(previous.sandbox.path);
      const { isolation } = execution;
      sandbox = await sandboxes.open(
        { runId, isolation, baseCommit: base.commit, ignored: base.ignored, name },
        signal,
      );
      const confinement = await agents.confinementOf(provider);
      warm = await warmStart.take(sandbox, provider, execution);

      const createdAt = creationTime();
      const source = sourceIn(sandbox.info.path);
      bundle = {
        v: BUNDLE_VERSION,
        sessionId,
        submittedAt: createdAt,
        prompt,
        app,
        elements: marks.map((mark) => placeMark(mark, source)),
        execution: { ...execution, agentId: provider.id },
      };
      writeJson(files.bundle, bundle);
      for (const file of [files.plan, files.diff, files.log]) fs.writeFileSync(file, "", { mode: 0o600 });
      store.save({
        runId,
        sessionId,
        agentId: provider.id,
        conversationId: previous?.conversationId ?? warm?.conversationId ?? newId(),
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
        previousRunId: previous?.runId,
        lastMarkId: lastMarkIdOf(marks, previous),
      });
    } catch (error) {
      await warm?.agent.release();
      await sandbox?.dispose();
      fs.rmSync(files.folder, { recursive: true, force: true });
      claim?.release();
      throw error;
    }

    this.markSubmitted(submission);
    const { hasNewMarks = true, notes = [], quotes = [], images = [] } = request;
    const run = this.#options.runOf(runId);
    run.agent = warm?.agent;
    await run.startTurn({
      bundle,
      provider,
      marks,
      quotable,
      images,
      hasNewMarks,
      notes,
      quotes,
      earlierPrompts: [],
    });
    return { runId, bundle };
  }

  async pickProvider({ agentId, modeId }: Execution): Promise<Provider> {
    const provider = (await this.#options.settings.current()).providers.pick(agentId);
    await this.#options.agents.checkMode(provider, modeId);
    return provider;
  }

  /** The run is stored and its bundle holds the marks, so a session that stays active is no reason to fail it. */
  markSubmitted(submission: Submission): void {
    try {
      submission.markSubmitted();
    } catch (error) {
      this.#options.log.error(`Session ${submission.sessionId} could not be stored as submitted.`, error);
    }
  }
}
