import type { AppServer } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import type { Launcher } from "../process/launcher.js";
import type { Version } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { newId } from "../util/ids.js";
import { AppCommands, type StartedServer } from "./app-commands.js";
import { Mirror, type Write } from "./mirror.js";
import { isBuildConfig, isDependencyFile } from "./risks.js";

/** With more of the user's files changed, as by a switch of branches, a new checkout is quicker. */
const MAX_FOLLOWED = 500;

export interface RunningServer {
  url: string;
  root: string;
  output: () => string;
}

export interface SecondServerOptions {
  repoRoot: string;
  launcher: Launcher;
  sandboxes: () => Sandboxes;
}

/**
 * A confined copy of the app's dev server, in a checkout of its own. It outlives runs, and restarts only for what
 * the app's own server would not pick up. Make one call at a time.
 */
export class SecondServer {
  /** How often its files have changed. */
  writes = 0;
  readonly #app: AppServer;
  readonly #options: SecondServerOptions;
  readonly #signal: AbortSignal;
  #mirror: Mirror | undefined;
  #process: StartedServer | undefined;
  /** The run whose code has been in the checkout, and whether that installed packages. */
  #guest: { runId: string; hasInstalled: boolean } | undefined;
  #needsInstall = false;

  /** Aborting `signal` ends its processes. `close` removes its files. */
  constructor(app: AppServer, options: SecondServerOptions, signal: AbortSignal) {
    this.#app = app;
    this.#options = options;
    this.#signal = signal;
  }

  get running(): RunningServer | undefined {
    const [started, root] = [this.#process, this.#mirror?.root];
    return started && root ? { url: started.url, output: started.output, root } : undefined;
  }

  get runId(): string | undefined {
    return this.#guest?.runId;
  }

  /** Whether a change to these files shows with no restart. */
  reloads(files: { path: string }[]): boolean {
    const needsRestart = (file: string): boolean =>
      isDependencyFile(file) || isBuildConfig(this.#options.repoRoot, this.#app, file);
    return Boolean(this.#app.watches) && !files.some(({ path }) => needsRestart(path));
  }

  /** Makes the checkout hold the user's own files, which `commit` has. */
  async holdOwn(commit: string): Promise<void> {
    const writes = this.#mirror?.isOutdated ? undefined : await this.#mirror?.writesFor(commit, MAX_FOLLOWED);
    if (writes && this.#mirror) await this.#write(this.#mirror, commit, writes);
    else await this.#open(commit);
  }

  /** Makes the checkout hold a run's files, merged with the user's, which `baseCommit` has. */
  async holdRun(runId: string, { baseCommit, tree }: Version): Promise<void> {
    if (this.runId !== runId) await this.forgetRun();
    const mirror = this.#mirror?.isOutdated === false ? this.#mirror : await this.#open(baseCommit);
    await mirror.noteClean();
    const writes = (await mirror.writesFor(tree)) ?? [];
    this.#guest ??= { runId, hasInstalled: false };
    await this.#write(mirror, tree, writes);
    this.#guest.hasInstalled ||= this.#needsInstall;
  }

  /** Starts afresh if the last run has left more than its own files, which the next write replaces. */
  async forgetRun(): Promise<void> {
    const guest = this.#guest;
    // It may write once more as it ends.
    if (guest && !this.#app.watches) await this.#stop();
    if (guest && (guest.hasInstalled || (await this.#mirror?.hasLeftovers()))) await this.close();
    this.#guest = undefined;
  }

  /** Resolves once the server accepts connections. Throws `PREVIEW_FAILED`. */
  async start(): Promise<RunningServer> {
    const mirror = this.#mirror;
    if (!mirror) throw new Error("The second server has no files yet.");
    const { repoRoot, launcher } = this.#options;
    const commands = new AppCommands(this.#app, repoRoot, launcher, mirror.sandbox, this.#signal);
    // Cleared only afterwards, so that a failed install is tried again.
    if (this.#needsInstall) await commands.install();
    this.#needsInstall = false;

    const started = this.#process ?? (await commands.startServer());
    if (!this.#process) {
      this.#process = started;
      void started.exited.then(() => this.#process === started && (this.#process = undefined));
      // A framework writes files of its own as it starts, which are no run's.
      if (!this.#guest) await started.requestPage().then(() => mirror.noteClean());
    }
    return { url: started.url, output: started.output, root: mirror.root };
  }

  /** Ends the server and removes its checkout. A later call makes both again. */
  async close(): Promise<void> {
    const mirror = this.#mirror;
    this.#mirror = this.#guest = undefined;
    this.#needsInstall = false;
    await this.#stop();
    await mirror?.sandbox.dispose();
  }

  async #open(baseCommit: string): Promise<Mirror> {
    await this.close();
    const { repoRoot, sandboxes } = this.#options;
    const signal = this.#signal;
    const runId = `preview-${newId()}`;
    const sandbox = await sandboxes().open({ runId, isolation: "worktree", baseCommit }, signal);
    try {
      const mirror = new Mirror(sandbox, baseCommit, new Git({ cwd: repoRoot, signal }), repoRoot, this.#app);
      await sandbox.provision({ signal });
      return (this.#mirror = mirror);
    } catch (error) {
      await sandbox.dispose();
      throw error;
    }
  }

  async #write(mirror: Mirror, tree: string, writes: Write[]): Promise<void> {
    if (writes.length > 0) {
      if (!this.reloads(writes)) await this.#stop();
      this.#needsInstall ||= writes.some(({ path }) => isDependencyFile(path));
      this.writes++;
      this.#process?.forgetOutput();
    }
    try {
      mirror.write(tree, writes);
    } catch (error) {
      // It holds a part of the change.
      await this.close();
      throw error;
    }
  }

  async #stop(): Promise<void> {
    const started = this.#process;
    this.#process = undefined;
    await started?.end();
  }
}
