import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { git } from "../git/git.js";
import type { Jail } from "../process/types.js";
import { writeJson } from "../storage/json-file.js";
import { allDone } from "../util/async.js";
import { listFolder } from "../util/files.js";
import { newId } from "../util/ids.js";
import { isRealFolder } from "../util/paths.js";
import { Checkout } from "./checkout.js";
import type { CheckoutState } from "./checkout-sandbox.js";
import { EarlySetup } from "./early-setup.js";
import { checkOut, type Filling, readFilling, readyJail, stampRules } from "./fill.js";
import { bringFurniture, isCurrent } from "./furnish/bring.js";
import { syncCopies } from "./furnish/copies.js";
import { type Furniture, noFurniture } from "./furnish/furniture.js";
import { type Survey, surveyMainTree } from "./furnish/survey.js";
import { draftWorktree } from "./git-dir.js";
import { checkoutJail } from "./jail.js";
import { branchOf } from "./refs.js";
import { scrub } from "./scrub.js";
import { settleIndex } from "./settle.js";
import type { Site } from "./site.js";
import { markWhole, type Slot, slotOf, writeInfo } from "./slot.js";
import type { Evict, SandboxRequest, Spare } from "./types.js";

export type HandedOver = Omit<CheckoutState, "info" | "slot">;

/** A state of the spare in which processes may have been started. It is never changed, only replaced. */
interface Edition {
  id: string;
  jail: Jail;
  copies: string[];
  setup?: string;
  earlySetup?: EarlySetup;
  evict?: Evict;
}

/** A checkout that waits in the git directory. Its keeper calls one method at a time. */
export class SpareCheckout {
  readonly #site: Site;
  #slot: Slot;
  #filling?: Filling;
  #furniture: Furniture = noFurniture();
  #edition?: Edition;
  #settling = { done: Promise.resolve(false), controller: new AbortController() };

  constructor(site: Site, runId: string) {
    this.#site = site;
    this.#slot = slotOf(site, runId);
  }

  /** Takes the files of a finished sandbox, which `renew` must then clean. */
  adopt(used: Slot): void {
    fs.mkdirSync(this.#slot.folder, { recursive: true });
    for (const part of ["files", "pristine"] as const) fs.renameSync(used[part], this.#slot[part]);
    this.#filling = readFilling(used);
  }

  /** Makes it a bare checkout of this commit, whatever has been done in it. */
  async renew(commit: string): Promise<void> {
    await this.stop();
    const slot = this.#slot;
    const isReusable = await this.#canMoveTo(commit);
    this.#filling = undefined;
    this.#furniture = noFurniture();
    for (const { name } of listFolder(slot.folder)) {
      const file = path.join(slot.folder, name);
      if (!isReusable || ![slot.files, slot.pristine].includes(file)) await this.#site.janitor.discard(file);
    }
    if (isReusable) await scrub(this.#site, slot, this.#checkout());
    await this.#checkOut(commit);
  }

  /** Furnishes it for a run at `root`. Where an agent can wait in it, that is given once `setup` has run. */
  async fit(root: string, commit: string, evict?: Evict): Promise<{ ready?: Promise<Spare | undefined> }> {
    const [site, slot] = [this.#site, this.#slot];
    const [survey] = await allDone([surveyMainTree(site), this.#moveTo(commit)]);
    const jail = checkoutJail(site, slot, root, survey);
    await this.#renewIfOutdated(commit, jail, survey);
    if (!this.#edition)
      this.#furniture = await bringFurniture(site, slot, this.#checkout(), survey, this.#furniture);
    // Only a jail can show the path that the sandbox will have, which agents and builds write down.
    if (!survey.confines) return {};

    if (!this.#edition) {
      const { setup } = site.settings.accepted;
      await readyJail(site, slot, slot.files, commit);
      this.#writeAhead(root, commit, !setup);
      if (setup) await this.#settling.done;
      const earlySetup = setup ? new EarlySetup(site.launcher, setup, jail) : undefined;
      this.#edition = { id: newId(), jail, copies: survey.copies, setup, earlySetup };
    }
    const edition = this.#edition;
    edition.evict = evict ?? edition.evict;
    const spare = { edition: edition.id, runId: slot.runId, path: root, baseCommit: commit, jail };
    const built = edition.earlySetup?.done ?? Promise.resolve(true);
    return { ready: built.then((isBuilt) => (isBuilt && this.#edition === edition ? spare : undefined)) };
  }

  /** Renames the files into place. `beforeMove` runs once the slot has the run's id. */
  async handOver(
    { runId, path: root, baseCommit, ignored }: SandboxRequest,
    beforeMove: () => void,
  ): Promise<HandedOver> {
    const site = this.#site;
    const [survey] = await allDone([surveyMainTree(site, { ignored }), this.#moveTo(baseCommit)]);
    const slot = slotOf(site, runId);
    await this.#renewIfOutdated(baseCommit, checkoutJail(site, slot, root, survey), survey);

    this.#settling.controller.abort();
    if (slot.folder !== this.#slot.folder) fs.renameSync(this.#slot.folder, slot.folder);
    this.#slot = slot;
    if (survey.confines && !this.#edition) await readyJail(site, slot, slot.files, baseCommit);
    beforeMove();
    await site.launcher.betweenJails(() => fs.renameSync(slot.files, root));
    return {
      survey,
      furniture: this.#furniture,
      earlySetup: this.#edition?.earlySetup,
      isSettled: await this.#settling.done,
      spareEdition: this.#edition?.id,
    };
  }

  /** Ends whatever runs in it. */
  async stop(): Promise<void> {
    const edition = this.#edition;
    this.#edition = undefined;
    this.#settling.controller.abort();
    await Promise.all([edition?.earlySetup?.abort(), edition?.evict?.(edition.id)]);
  }

  async discard(): Promise<void> {
    await this.stop();
    await this.#site.janitor.discard(this.#slot.folder);
  }

  /** Writes what a submit would have to. It holds, since an edition that is out of date is never handed over. */
  #writeAhead(root: string, baseCommit: string, isFurnished: boolean): void {
    const [site, slot] = [this.#site, this.#slot];
    writeInfo(site, slot, { isolation: "worktree", path: root, branch: branchOf(slot.runId), baseCommit });
    draftWorktree(site, slot, root);
    if (!isFurnished) return;
    this.#furniture = { ...this.#furniture, built: [] };
    writeJson(slot.furniture, this.#furniture);
    markWhole(slot, true);
  }

  async #renewIfOutdated(commit: string, jail: Jail, { copies }: Survey): Promise<void> {
    const edition = this.#edition;
    if (!edition) return;
    const { repoRoot, settings } = this.#site;
    const isSame = isDeepStrictEqual(
      [edition.jail, edition.copies, edition.setup],
      [jail, copies, settings.accepted.setup],
    );
    if (!isSame || !isCurrent(repoRoot, this.#furniture)) await this.renew(commit);
  }

  async #moveTo(commit: string): Promise<void> {
    if (this.#heldCommit() === commit) return;
    const { copies, submodules } = this.#furniture;
    if (this.#edition || submodules.length > 0 || !(await this.#canMoveTo(commit))) return this.renew(commit);
    // Nothing has run here, so copied dependencies can stay. The new commit may track what was a copy.
    this.#furniture.copies = await syncCopies(this.#site.repoRoot, this.#slot.files, [], copies);
    await this.#checkOut(commit);
  }

  async #checkOut(commit: string): Promise<void> {
    this.#settling.controller.abort();
    this.#filling = await checkOut(this.#site, this.#slot, this.#slot.files, commit);
    const controller = new AbortController();
    this.#settling = { done: settleIndex(this.#slot, controller.signal).catch(() => false), controller };
  }

  /** Git does not rewrite a file when only its attributes change, so its line endings would be the old ones. */
  async #canMoveTo(commit: string): Promise<boolean> {
    const held = this.#heldCommit();
    if (!held) return false;
    if (held === commit) return true;
    const args = ["diff-tree", "--quiet", "-r", held, commit, "--", ":(glob)**/.gitattributes"];
    return (await git(args, { cwd: this.#site.repoRoot, okCodes: [1, 128] })).exitCode === 0;
  }

  /** None if the files are gone, or git would now write them otherwise. */
  #heldCommit(): string | undefined {
    const filling = this.#filling;
    return filling?.rules === stampRules(this.#site) && isRealFolder(this.#slot.files)
      ? filling.commit
      : undefined;
  }

  #checkout(): Checkout {
    return new Checkout(this.#site, this.#slot.files, this.#slot.index);
  }
}
