import type { AppServer } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import type { Launcher } from "../process/launcher.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { newId } from "../util/ids.js";
import { AppCommands, type StartedServer } from "./app-commands.js";
import { Mirror } from "./mirror.js";
import type { ChangedFiles } from "./put-file.js";
import { isBuildConfig, isDependencyFile } from "./risks.js";
import type { Today } from "./today.js";
import { WatchedWrites } from "./watched-writes.js";

export interface RunningServer {
  url: string;
  root: string;
  output: () => string;
}

export interface SecondServerOptions {
  repoRoot: string;
  launcher: Launcher;
  sandboxes: () => Sandboxes;
  today: () => Promise<Today>;
  isImport: (runId: string) => Promise<boolean>;
}

/**
 * A confined copy of the app's dev server, in a checkout of its own. It outlives runs, and restarts only for what
 * the app's own server would not pick up. Make one call at a time.
 */
export class SecondServer {
  /** How often its files have changed. */
  writes = 0;
  /** The paths of the last change. */
  written: string[] = [];
  readonly #app: AppServer;
  readonly #options: SecondServerOptions;
  readonly #signal: AbortSignal;
  readonly #watchedWrites: WatchedWrites;
  #mirror: Mirror | undefined;
  #process: StartedServer | undefined;
  /** The run whose code has been in the checkout, and whether it leaves more than files: packages, or a stranger's code in memory. */
  #heldRun: { runId: string; since: number; needsNewServer: boolean } | undefined;
  #needsInstall = false;
  #installing = new AbortController();

  /** Aborting `signal` ends its processes. `close` removes its files. */
  constructor(app: AppServer, options: SecondServerOptions, signal: AbortSignal) {
    this.#app = app;
    this.#options = options;
    this.#signal = signal;
    this.#watchedWrites = new WatchedWrites(app);
  }

  get running(): RunningServer | undefined {
    const [started, root] = [this.#process, this.#mirror?.root];
    return started && root ? { url: started.url, output: started.output, root } : undefined;
  }

  get runId(): string | undefined {
    return this.#heldRun?.runId;
  }

  /** Whether a change to these files shows with no restart. */
  reloads(files: string[]): boolean {
    const needsRestart = (file: string): boolean =>
      isDependencyFile(file) || isBuildConfig(this.#options.repoRoot, this.#app, file);
    return Boolean(this.#app.watches) && !files.some(needsRestart);
  }

  /** Makes the checkout hold the user's files, and a run's over them. With no `today`, it finds no newly edited file. */
  async hold(today: Today | undefined, run?: { runId: string; files: ChangedFiles }): Promise<void> {
    if (run && this.runId !== run.runId) await this.forgetRun();
    const mirror = await this.#follow(today);
    if (run && !this.#heldRun) {
      await mirror.noteClean();
      const needsNewServer = await this.#options.isImport(run.runId);
      this.#heldRun = { runId: run.runId, since: Date.now(), needsNewServer };
    }
    try {
      const writes = mirror.plan(run?.files ?? new Map());
      if (writes.length === 0) return;
      this.written = writes.map(({ path }) => path);
      if (!this.reloads(this.written)) await this.stop();
      this.#needsInstall ||= this.written.some(isDependencyFile);
      if (this.#heldRun) this.#heldRun.needsNewServer ||= this.#needsInstall;
      this.writes++;
      this.#process?.forgetOutput();
      if (this.#process) await this.#watchedWrites.write(mirror, writes, this.#process.url);
      else mirror.write(writes);
    } catch (error) {
      // It holds a part of the change.
      await this.close();
      throw error;
    }
  }

  /** Starts afresh if the last run has left more than its own files, which the next write replaces. */
  async forgetRun(): Promise<void> {
    const held = this.#heldRun;
    // It may write once more as it ends.
    if (held && !this.#app.watches) await this.stop();
    if (held && (held.needsNewServer || (await this.#mirror?.hasLeftovers(held.since)))) await this.close();
    this.#heldRun = undefined;
  }

  /** Resolves once the server accepts connections. Throws `PREVIEW_FAILED`. */
  async start(): Promise<RunningServer> {
    const mirror = this.#mirror;
    if (!mirror) throw new Error("The second server has no files yet.");
    const { repoRoot, launcher } = this.#options;
    const commands = new AppCommands(this.#app, repoRoot, launcher, mirror.sandbox, this.#signal);
    // Cleared only afterwards, so that a failed install is tried again.
    if (this.#needsInstall) await commands.install((this.#installing = new AbortController()).signal);
    this.#needsInstall = false;

    const started = this.#process ?? (await commands.startServer());
    if (!this.#process) {
      this.#process = started;
      void started.exited.then(() => this.#process === started && (this.#process = undefined));
      // A framework writes files of its own as it starts, which are no run's.
      if (!this.#heldRun) await started.requestPage().then(() => mirror.noteClean());
    }
    return { url: started.url, output: started.output, root: mirror.root };
  }

  /** Makes a `start` that waits for packages reject. Unlike the others, it may be called at any time. */
  cancelInstall(): void {
    this.#installing.abort();
  }

  /** Has the app's first page compiled. */
  async requestPage(): Promise<void> {
    await this.#process?.requestPage();
  }

  /** Ends the server and removes its checkout. A later call makes both again. */
  async close(): Promise<void> {
    const mirror = this.#mirror;
    this.#mirror = this.#heldRun = undefined;
    this.#needsInstall = false;
    await this.stop();
    await mirror?.sandbox.dispose();
  }

  async #follow(given: Today | undefined): Promise<Mirror> {
    const { repoRoot, sandboxes, today: read } = this.#options;
    const signal = this.#signal;
    const git = new Git({ cwd: repoRoot, signal });
    const old = this.#mirror;
    if (old && !old.isOutdated && (!given || (await old.follow(given, git)))) return old;

    await this.close();
    const today = given ?? (await read());
    const runId = `preview-${newId()}`;
    const request = { runId, isolation: "branch", baseCommit: today.head, isUnlisted: true } as const;
    const sandbox = await sandboxes().open(request, signal);
    try {
      const mirror = new Mirror(sandbox, today.head, repoRoot, this.#app);
      await mirror.follow(today, git);
      // The packages that it copies are those of the user's files as they are, so these call for no install.
      mirror.write(mirror.plan(new Map()));
      await sandbox.provision({ signal });
      return (this.#mirror = mirror);
    } catch (error) {
      await sandbox.dispose();
      throw error;
    }
  }

  /** Ends the server, and keeps its checkout. */
  async stop(): Promise<void> {
    const started = this.#process;
    this.#process = undefined;
    await started?.end();
  }
}
