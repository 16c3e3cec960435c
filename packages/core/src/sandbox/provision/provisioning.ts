import { editedPaths, readStatus } from "../../git/status.js";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import type { Launcher } from "../../process/launcher.js";
import { afterGrace, untilAborted } from "../../util/async.js";
import { Checkout, type CheckoutOptions } from "../checkout/checkout.js";
import type { Metadata } from "../metadata.js";
import type { CheckoutPlan } from "../plan.js";
import type { ProvisionOptions } from "../sandbox.js";
import { copyIgnoredFiles } from "./copies.js";
import { Dependencies } from "./dependencies.js";
import { ProvisionedFiles } from "./provisioned-files.js";
import { runSetupCommand, Setup } from "./setup.js";
import { Submodules } from "./submodules.js";

/** How long git gets to take back the edits of a `setup` that was stopped. */
const UNDO_MS = 10_000;

interface ProvisioningOptions {
  repoRoot: string;
  metadata: Metadata;
  plan: CheckoutPlan;
  policy: ConfinementPolicy;
  launcher: Launcher;
  /** As the config has it now, since the user may correct it between turns. */
  setupCommand: () => string | undefined;
  checkoutOptions: (signal: AbortSignal) => CheckoutOptions;
}

/** Gives a checkout what it needs beside its commit: submodules, ignored files, dependencies and `setup`. */
export class Provisioning {
  readonly files: ProvisionedFiles;
  readonly dependencies: Dependencies;
  readonly #options: ProvisioningOptions;
  readonly #stopping = new AbortController();
  #copying: Promise<void> | undefined;
  #setup: Setup | undefined;

  constructor(options: ProvisioningOptions) {
    const { repoRoot, metadata, plan, policy } = options;
    this.files = new ProvisionedFiles(policy.root, metadata);
    this.dependencies = new Dependencies(repoRoot, policy.root, metadata, plan);
    this.#options = options;
  }

  /** Does the quick steps for a new checkout, and starts to copy its dependencies in the background. */
  async begin(signal: AbortSignal): Promise<void> {
    const { repoRoot, plan, policy, checkoutOptions } = this.#options;
    const submodules = await new Submodules(checkoutOptions(signal)).fill();
    const copies = await copyIgnoredFiles(
      repoRoot,
      policy.root,
      plan.ignored.copies.map(({ name }) => name),
    );
    this.files.update({
      submodules,
      copies: [...copies].map(([name, copy]) => ({ name, copy })),
      dependencies: plan.ignored.dependencies.map(({ name }) => ({ name })),
    });
    this.syncDependencies();
  }

  /** Brings the dependencies up to date in the background, unless that is under way. */
  syncDependencies(): void {
    this.#copying ??= this.#copy().finally(() => (this.#copying = undefined));
    // `finish` starts a failed copy again, and reports the cause.
    this.#copying.catch(() => {});
  }

  /** Waits for the dependencies and runs `setup`, once. Throws `SETUP_FAILED`. */
  async finish(options: ProvisionOptions): Promise<void> {
    const { signal, needsDependencies = true } = options;
    const line = this.files.stored.built ? undefined : this.#options.setupCommand();
    if (needsDependencies || line) {
      if (!this.files.stored.hasDependencies) this.syncDependencies();
      if (this.#copying) await untilAborted(this.#copying, signal);
    }
    if (line && !this.files.stored.built) {
      this.#stopping.signal.throwIfAborted();
      this.#setup ??= new Setup((...run) => this.#runSetup(line, ...run));
    }
    const setup = this.#setup;
    await setup?.join(options).finally(() => {
      // A finished one stays until a run has had its output.
      if (options.onOutput && this.#setup === setup) this.#setup = undefined;
    });
  }

  /** Ends a `setup` that is running, and takes back what it did. */
  async stopSetup(): Promise<void> {
    await this.#setup?.stop();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled([this.stopSetup(), this.#copying]);
  }

  async #copy(): Promise<void> {
    this.files.update({ hasDependencies: false });
    await this.dependencies.sync(this.#stopping.signal);
    this.files.update({ hasDependencies: true });
  }

  async #runSetup(line: string, signal: AbortSignal, onOutput: (chunk: string) => void): Promise<void> {
    const { metadata, policy, launcher, checkoutOptions } = this.#options;
    // After a crash, what a half-run setup left must not be taken for the agent's work.
    metadata.isComplete = false;
    try {
      await runSetupCommand(launcher, line, policy, { signal, onOutput });
      const status = await readStatus(new Checkout(checkoutOptions(signal)).git);
      const built = this.files.sign([...editedPaths(status), ...status.untracked, ...status.ignored]);
      this.files.update({ built, builtAt: Date.now() });
      metadata.isComplete = true;
    } catch (error) {
      const checkout = new Checkout(checkoutOptions(afterGrace(signal, UNDO_MS)));
      await checkout.moveTo(await checkout.git.line(["write-tree"]));
      await checkout.clean((name) => this.files.has(name));
      metadata.isComplete = true;
      throw error;
    } finally {
      if (!this.files.stored.built) this.#setup = undefined;
    }
  }
}
