import fs from "node:fs";
import path from "node:path";
import type { SandboxInfo } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { copyIndex } from "../git/copy-index.js";
import { gitLine } from "../git/git.js";
import type { RawPath } from "../git/status.js";
import type { Jail } from "../process/types.js";
import { writeJson } from "../storage/json-file.js";
import { allDone } from "../util/async.js";
import { Belongings } from "./belongings.js";
import { Checkout } from "./checkout.js";
import type { EarlySetup } from "./early-setup.js";
import { bringFurniture, listBuilt } from "./furnish/bring.js";
import { excludeLines, type Furniture } from "./furnish/furniture.js";
import { runSetup, type SetupOptions } from "./furnish/setup.js";
import { submoduleChanges } from "./furnish/submodules.js";
import type { Survey } from "./furnish/survey.js";
import { registerWorktree, worktreeGitDir, writePointer, writePrivateGitDir } from "./git-dir.js";
import { checkoutJail } from "./jail.js";
import { indexAgainst, nameIgnored, writePatch } from "./patch.js";
import { baseRef, branchRef, turnRefs } from "./refs.js";
import { refusedNames } from "./refused.js";
import type { Site } from "./site.js";
import { markWhole, type Slot, writeInfo } from "./slot.js";
import type { Sandbox, Snapshot, Version } from "./types.js";

export interface CheckoutState {
  slot: Slot;
  info: SandboxInfo;
  survey: Survey;
  furniture: Furniture;
  isSettled?: boolean;
  spareEdition?: string;
  earlySetup?: EarlySetup;
}

/** A `worktree` or a `branch`. They differ only in the git directory that is seen from outside a jail. */
export class CheckoutSandbox implements Sandbox {
  info: SandboxInfo;
  readonly jail: Jail;
  readonly spareEdition?: string;
  readonly #site: Site;
  readonly #slot: Slot;
  readonly #survey: Survey;
  readonly #isSettled: boolean;
  readonly #checkout: Checkout;
  readonly #release: () => Promise<void>;
  /** All that uses the index or the files takes its turn. */
  readonly #queue = pLimit(1);
  #furniture: Furniture;
  #earlySetup?: EarlySetup;

  constructor(site: Site, state: CheckoutState, release: () => Promise<void>) {
    this.info = state.info;
    this.jail = checkoutJail(site, state.slot, state.info.path, state.survey);
    this.spareEdition = state.spareEdition;
    this.#site = site;
    this.#slot = state.slot;
    this.#survey = state.survey;
    this.#isSettled = state.isSettled ?? false;
    this.#checkout = new Checkout(site, state.info.path, state.slot.index);
    this.#release = release;
    this.#furniture = state.furniture;
    this.#earlySetup = state.earlySetup;
  }

  /** Gives the files their branch and git directory. Where no worktree can be had, that makes a `branch`. */
  async connect(): Promise<void> {
    const { runId } = this.#slot;
    const { refs, janitor, log } = this.#site;
    const { baseCommit, isolation, path: root } = this.info;
    const base = { [baseRef(runId)]: baseCommit };
    const branching = refs.write({ ...base, [branchRef(runId)]: baseCommit }).then(
      () => true,
      async (error) => {
        // A branch named plainly `clicksmith` leaves no room for ours.
        log.info(`Could not make the branch ${this.info.branch}, so only the sandbox has it.`, error);
        await refs.write(base);
        return false;
      },
    );
    const registered = isolation === "worktree" && (await registerWorktree(this.#site, this.#slot, root));
    if (!(await branching) || !registered) {
      this.info = { ...this.info, isolation: "branch" };
      writeInfo(this.#site, this.#slot, this.info);
      if (registered) await janitor.discard(worktreeGitDir(this.#site, runId));
      await writePrivateGitDir(this.#site, this.#slot, this.#slot.ownGit, baseCommit);
    }
    this.#pointAt();
    markWhole(this.#slot, !this.#earlySetup);
  }

  furnish(options: SetupOptions): Promise<void> {
    return this.#queue(async () => {
      if (this.#furniture.built) return;
      const { setup } = this.#site.settings.accepted;
      // What an interrupted setup leaves is not the agent's work either.
      markWhole(this.#slot, false);
      const ranEarly = await this.#earlySetup?.join(options);
      this.#earlySetup = undefined;
      this.#furniture = await bringFurniture(
        this.#site,
        this.#slot,
        this.#checkout,
        this.#survey,
        this.#furniture,
      );
      try {
        if (setup && !ranEarly) await runSetup(this.#site.launcher, setup, this.jail, options);
        this.#furniture.built = setup ? await listBuilt(this.#checkout) : [];
        this.#furniture.builtAt = Date.now();
      } catch (error) {
        await this.#undoSetup();
        throw error;
      } finally {
        writeJson(this.#slot.furniture, this.#furniture);
        markWhole(this.#slot, true);
      }
    });
  }

  snapshot(turn: number, patchFile: string): Promise<Snapshot> {
    return this.#queue(async () => {
      if (this.#earlySetup) await this.#undoSetup();
      const { refs, isState } = this.#site;
      const { baseCommit, path: root } = this.info;
      const options = await this.#checkout.options();
      const belongings = new Belongings(root, this.#furniture);
      const staging = this.#checkout.stageAll(
        baseCommit,
        (name) => isState(name) || belongings.has(name),
        this.#isSettled,
      );
      refs.warm();
      const status = await staging;

      const [tree, files, inSubmodules] = await allDone([
        gitLine(["write-tree"], options).then(async (id) => {
          await refs.write(turnRefs(this.#slot.runId, turn, { baseCommit, tree: id }));
          return id;
        }),
        writePatch(indexAgainst(baseCommit), patchFile, options),
        submoduleChanges(this.#site, this.#slot, root, this.#furniture.submodules),
      ]);
      return {
        baseCommit,
        tree,
        files,
        ...nameIgnored([
          ...belongings.unbrought(status, isState),
          ...refusedNames(root, status.untracked, files),
          ...inSubmodules,
        ]),
      };
    });
  }

  restore({ baseCommit, tree }: Version): Promise<void> {
    return this.#queue(async () => {
      await this.#endEarlySetup();
      const { runId, jailGit, ownGit } = this.#slot;
      const isWorktree = this.info.isolation === "worktree";
      markWhole(this.#slot, false);
      await this.#checkout.moveTo(tree);
      if (baseCommit !== this.info.baseCommit) {
        this.info = { ...this.info, baseCommit };
        writeInfo(this.#site, this.#slot, this.info);
      }
      await allDone([
        this.#checkout.clean(this.#furnitureTest()),
        this.#site.refs.write({
          [baseRef(runId)]: baseCommit,
          ...(isWorktree && { [branchRef(runId)]: baseCommit }),
        }),
        isWorktree
          ? registerWorktree(this.#site, this.#slot, this.info.path)
          : writePrivateGitDir(this.#site, this.#slot, ownGit, baseCommit),
        this.#survey.confines && writePrivateGitDir(this.#site, this.#slot, jailGit, baseCommit),
      ]);
      this.#pointAt();
      markWhole(this.#slot, true);
    });
  }

  async withGitDir<Result>(gitDir: string, work: (jail: Jail) => Promise<Result>): Promise<Result> {
    copyIndex(this.#slot.index, path.join(gitDir, "index"));
    fs.mkdirSync(path.join(gitDir, "info"), { recursive: true });
    fs.appendFileSync(path.join(gitDir, "info", "exclude"), excludeLines(this.#furniture));
    const pointer = `${this.#slot.pointer}-lent`;
    const covers = this.jail.covers.map((cover) =>
      cover.from === this.#slot.pointer ? { ...cover, from: pointer } : cover,
    );
    // Outside a jail, nothing may be led to a git directory that a confined process writes.
    if (this.#survey.confines) writePointer(pointer, gitDir);
    else this.#pointAt(gitDir);
    try {
      return await work({ ...this.jail, covers, writable: [...this.jail.writable, gitDir] });
    } finally {
      if (fs.existsSync(this.info.path)) this.#pointAt();
    }
  }

  dispose(): Promise<void> {
    return this.#queue(async () => {
      await this.#endEarlySetup();
      await this.#release();
    });
  }

  /** What a setup has made that failed, or that no turn came to wait for, is nobody's work. */
  async #undoSetup(): Promise<void> {
    await this.#endEarlySetup();
    await this.#checkout.moveTo(await gitLine(["write-tree"], await this.#checkout.options()));
    await this.#checkout.clean(this.#furnitureTest());
  }

  async #endEarlySetup(): Promise<void> {
    await this.#earlySetup?.abort();
    this.#earlySetup = undefined;
  }

  #furnitureTest(): (name: RawPath) => boolean {
    const belongings = new Belongings(this.info.path, this.#furniture);
    return (name) => belongings.has(name);
  }

  #pointAt(gitDir?: string): void {
    const { runId, ownGit } = this.#slot;
    const usual = this.info.isolation === "worktree" ? worktreeGitDir(this.#site, runId) : ownGit;
    writePointer(path.join(this.info.path, ".git"), gitDir ?? usual);
  }
}
