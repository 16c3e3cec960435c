import fs from "node:fs";
import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Context } from "../context.js";
import type { Sandbox, Sandboxes, Version } from "../sandbox/types.js";
import { listDifferences } from "./compare.js";
import { isBuildConfig, isDependencyFile } from "./risks.js";
import { installDependencies, type SandboxProcess, startServer } from "./server-process.js";

export interface Serving {
  url: string;
  root: string;
  output: () => string;
}

/** A confined copy of the app's dev server for one run, in a sandbox of its own that is thrown away. */
export class SecondServer {
  readonly runId: string;
  readonly #context: Context;
  readonly #sandboxes: Sandboxes;
  readonly #app: AppServer;
  readonly #ending = new AbortController();
  readonly #inTurn = pLimit(1);
  #sandbox: Sandbox | undefined;
  #server: (SandboxProcess & { url: string }) | undefined;
  /** What the sandbox holds, and what its dependencies were installed for. */
  #tree: string | undefined;
  #installedFor: string | undefined;

  constructor(context: Context, sandboxes: Sandboxes, app: AppServer, runId: string) {
    this.#context = context;
    this.#sandboxes = sandboxes;
    this.#app = app;
    this.runId = runId;
  }

  /** Resolves once a server shows this version. Calls take turns. Throws `PREVIEW_FAILED` or `SETUP_FAILED`. */
  serve(findVersion: () => Version | Promise<Version>): Promise<Serving> {
    return this.#inTurn(async () => {
      const { signal } = this.#ending;
      signal.throwIfAborted();
      const version = await findVersion();
      const sandbox = await this.#open(version.baseCommit);
      const place = { context: this.#context, app: this.#app, sandbox, signal };

      if (version.tree !== this.#tree) {
        if (await this.#needsRestart(version.tree)) await this.#server?.end();
        await sandbox.restore(version);
        this.#tree = version.tree;
      }
      // Not kept with the tree, so that a failed install is tried again.
      if ((await this.#changedSince(this.#installedFor, version.tree)).some(isDependencyFile)) {
        await installDependencies(place);
      }
      this.#installedFor = version.tree;

      if (!this.#server) {
        const started = await startServer(place);
        this.#server = started;
        void started.exited.then(() => (this.#server = undefined));
      }
      const { url, output } = this.#server;
      return { url, output, root: sandbox.info.path };
    });
  }

  close(): Promise<void> {
    this.#ending.abort();
    return this.#inTurn(async () => {
      await this.#server?.exited;
      await this.#sandbox?.dispose();
    });
  }

  async #open(baseCommit: string): Promise<Sandbox> {
    if (!this.#sandbox) {
      const runId = `preview-${this.runId}`;
      const isolation = "worktree";
      const folder = await this.#sandboxes.pathFor(runId, isolation);
      this.#sandbox = await this.#sandboxes.open({ runId, isolation, baseCommit, path: folder });
      this.#installedFor = baseCommit;
      // Now, while no link of the run's making can lead the copies elsewhere.
      const { root } = this.#context.config;
      const { cwd, needs = [] } = this.#app.launch;
      for (const file of [...listEnvFiles(root, cwd), ...needs]) copyInto(folder, root, file);
    }
    await this.#sandbox.furnish({ signal: this.#ending.signal });
    return this.#sandbox;
  }

  /** Vite and Next follow their sources by themselves. Of another server that is not known. */
  async #needsRestart(tree: string): Promise<boolean> {
    if (!this.#server) return false;
    if (!this.#app.framework) return true;
    const { root } = this.#context.config;
    const changed = await this.#changedSince(this.#tree, tree);
    return changed.some((file) => isDependencyFile(file) || isBuildConfig(root, this.#app, file));
  }

  async #changedSince(from: string | undefined, tree: string): Promise<string[]> {
    if (from === undefined || from === tree) return [];
    return (await listDifferences(this.#context.config.root, from, tree)).map((each) => each.path);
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
