import fs from "node:fs";
import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { Git } from "../git/git.js";
import type { Launcher } from "../process/launcher.js";
import type { TailedProcess } from "../process/run-to-end.js";
import type { Sandbox, Version } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { AppCommands } from "./app-commands.js";
import { listDifferences } from "./compare.js";
import { isBuildConfig, isDependencyFile } from "./risks.js";

export interface RunningServer {
  url: string;
  root: string;
  output: () => string;
}

/** A confined copy of the app's dev server for one run, in a sandbox of its own that is thrown away. */
export class SecondServer {
  readonly runId: string;
  readonly #repoRoot: string;
  readonly #launcher: Launcher;
  readonly #sandboxes: Sandboxes;
  readonly #app: AppServer;
  readonly #ending = new AbortController();
  readonly #queue = pLimit(1);
  #sandbox: Sandbox | undefined;
  #server: (TailedProcess & { url: string }) | undefined;
  /** What the sandbox holds, and what its dependencies were installed for. */
  #tree: string | undefined;
  #installedFor: string | undefined;

  constructor(runId: string, app: AppServer, repoRoot: string, launcher: Launcher, sandboxes: Sandboxes) {
    this.#repoRoot = repoRoot;
    this.#launcher = launcher;
    this.#sandboxes = sandboxes;
    this.#app = app;
    this.runId = runId;
  }

  /** Resolves once a server shows this version. Calls run one at a time. Throws `PREVIEW_FAILED` or `SETUP_FAILED`. */
  serve(findVersion: () => Version | Promise<Version>): Promise<RunningServer> {
    return this.#queue(async () => {
      const { signal } = this.#ending;
      signal.throwIfAborted();
      const version = await findVersion();
      const sandbox = await this.#open(version.baseCommit);
      const commands = new AppCommands(this.#app, this.#repoRoot, this.#launcher, sandbox, signal);

      if (version.tree !== this.#tree) {
        if (await this.#needsRestart(version.tree)) await this.#server?.end();
        await sandbox.restore(version, signal);
        this.#tree = version.tree;
      }
      // Not kept with the tree, so that a failed install is tried again.
      if ((await this.#changedSince(this.#installedFor, version.tree)).some(isDependencyFile)) {
        await commands.install();
      }
      this.#installedFor = version.tree;

      if (!this.#server) {
        const started = await commands.startServer();
        this.#server = started;
        void started.exited.then(() => (this.#server = undefined));
      }
      const { url, output } = this.#server;
      return { url, output, root: sandbox.info.path };
    });
  }

  close(): Promise<void> {
    this.#ending.abort();
    return this.#queue(async () => {
      await this.#server?.exited;
      await this.#sandbox?.dispose();
    });
  }

  async #open(baseCommit: string): Promise<Sandbox> {
    if (!this.#sandbox) {
      const runId = `preview-${this.runId}`;
      this.#sandbox = await this.#sandboxes.open(
        { runId, isolation: "worktree", baseCommit },
        this.#ending.signal,
      );
      this.#installedFor = baseCommit;
      // Before the run's files are there, since a link among them could send the copies elsewhere.
      const [root, folder] = [this.#repoRoot, this.#sandbox.info.path];
      const { cwd, needs = [] } = this.#app.launch;
      for (const file of [...listEnvFiles(root, cwd), ...needs]) copyInto(folder, root, file);
    }
    await this.#sandbox.provision({ signal: this.#ending.signal });
    return this.#sandbox;
  }

  /** Vite and Next reload their sources by themselves. Any other server is restarted. */
  async #needsRestart(tree: string): Promise<boolean> {
    if (!this.#server) return false;
    if (!this.#app.framework) return true;
    const changed = await this.#changedSince(this.#tree, tree);
    return changed.some((file) => isDependencyFile(file) || isBuildConfig(this.#repoRoot, this.#app, file));
  }

  async #changedSince(from: string | undefined, tree: string): Promise<string[]> {
    if (from === undefined || from === tree) return [];
    return (await listDifferences(new Git({ cwd: this.#repoRoot }), from, tree)).map((each) => each.path);
  }
}

/** Those of a folder, and of the folders above it in the repository. */
function listEnvFiles(repoRoot: string, folder: string): string[] {
  const relative = path.relative(repoRoot, folder);
  if (relative.startsWith("..")) return [];
  const names = fs.readdirSync(folder).filter((each) => /^\.env(?:\.|$)/.test(each));
  const above = relative === "" ? [] : listEnvFiles(repoRoot, path.dirname(folder));
  return [...names.map((name) => path.join(folder, name)), ...above];
}

/** A copy, so that nothing in the sandbox can change the user's own. */
function copyInto(sandbox: string, repoRoot: string, original: string): void {
  const relative = path.relative(repoRoot, original);
  const copy = path.join(sandbox, relative);
  if (relative.startsWith("..") || !fs.statSync(original, { throwIfNoEntry: false })?.isFile()) return;
  if (fs.lstatSync(copy, { throwIfNoEntry: false })) return;
  fs.mkdirSync(path.dirname(copy), { recursive: true });
  fs.writeFileSync(copy, fs.readFileSync(original), { mode: 0o400 });
}
