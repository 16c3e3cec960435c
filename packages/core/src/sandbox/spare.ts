import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { git } from "../git/git.js";
import { isRealFolder } from "../process/paths.js";
import type { Jail } from "../process/types.js";
import { listFolder } from "../store/files.js";
import { allDone } from "./all-done.js";
import { Checkout } from "./checkout.js";
import type { CheckoutState } from "./checkout-sandbox.js";
import { EarlySetup } from "./early-setup.js";
import { checkOut, readyJail } from "./fill.js";
import { bringFurniture } from "./furnish/bring.js";
import { originalStamp } from "./furnish/copies.js";
import { type Furniture, noFurniture } from "./furnish/furniture.js";
import { type Survey, surveyMainTree } from "./furnish/survey.js";
import { checkoutJail } from "./jail.js";
import { scrub } from "./scrub.js";
import { settleIndex } from "./settle.js";
import type { Site } from "./site.js";
import { type Slot, slotOf } from "./slot.js";
import type { SandboxRequest, Spare } from "./types.js";

/** After this long, the user may have installed or added something that the spare does not know of. */
const SURVEY_FRESH_MS = 60_000;

export type HandedOver = Omit<CheckoutState, "info" | "slot">;

/** What was made ready for one path and commit. */
interface Fitting {
  survey: Survey;
  surveyedAt: number;
  furniture: Furniture;
  jail: Jail;
  setup?: string;
  earlySetup?: EarlySetup;
}

/** A checkout that waits in the git directory. Its keeper calls one method at a time. */
export class SpareCheckout {
  readonly #site: Site;
  #slot: Slot;
  #commit?: string;
  #fitting?: Fitting;
  #settling = { done: Promise.resolve(), controller: new AbortController() };

  constructor(site: Site, runId: string) {
    this.#site = site;
    this.#slot = slotOf(site, runId);
  }

  /** Takes the files of a finished sandbox, which `renew` must then clean. */
  adopt(used: Slot): void {
    fs.mkdirSync(this.#slot.folder, { recursive: true });
    for (const part of ["files", "pristine"] as const) fs.renameSync(used[part], this.#slot[part]);
    this.#commit = fs.readFileSync(used.commit, "utf8");
  }

  /** Makes it a bare checkout of this commit, whatever has been done in it. */
  async renew(commit: string): Promise<void> {
    await this.stop();
    const slot = this.#slot;
    const reusable =
      this.#commit && isRealFolder(slot.files) && (await this.#convertsAlike(this.#commit, commit));
    this.#commit = undefined;
    this.#fitting = undefined;
    const kept = reusable ? [slot.files, slot.pristine] : [];
    for (const { name } of listFolder(slot.folder)) {
      const file = path.join(slot.folder, name);
      if (!kept.includes(file)) await this.#site.janitor.discard(file);
    }
    if (reusable) await scrub(this.#site, slot, this.#checkout());
    await this.#checkOut(commit);
  }

  /** Furnishes it for a run at `root`. Where an agent can wait in it, that is given once `setup` has run. */
  async fit(root: string, commit: string): Promise<{ ready: Promise<Spare | undefined> }> {
    const site = this.#site;
    const [survey] = await allDone([surveyMainTree(site), this.#moveTo(commit)]);
    const slot = this.#slot;
    const jail = checkoutJail(site, slot, root, survey);
    const { setup } = site.settings.accepted;
    if (this.#fitting?.earlySetup && !this.#fits(jail, survey)) await this.renew(commit);

    const had = this.#fitting;
    if (survey.confines && !had) await readyJail(site, slot, slot.files, commit);
    const furniture = await bringFurniture(
      site,
      slot,
      this.#checkout(),
      survey,
      had?.furniture ?? noFurniture(),
    );
    const fitting: Fitting = { ...had, survey, surveyedAt: Date.now(), furniture, jail, setup };
    this.#fitting = fitting;
    if (!survey.confines) return { ready: Promise.resolve(undefined) };

    // Only a jail lets it see the path that the sandbox will have, which builds tend to write down.
    if (setup && !fitting.earlySetup) {
      await this.#settling.done;
      fitting.earlySetup = new EarlySetup(site.launcher, setup, jail);
    }
    const spare = { runId: slot.runId, path: root, baseCommit: commit, jail };
    return {
      ready: Promise.resolve(fitting.earlySetup?.done ?? true).then((ok) => (ok ? spare : undefined)),
    };
  }

  /** Renames the files into place. `beforeMove` runs once the slot has the run's id. */
  async handOver(request: SandboxRequest, beforeMove: () => void): Promise<HandedOver> {
    const site = this.#site;
    const { runId, path: root, baseCommit } = request;
    const isFresh = this.#fitting && Date.now() - this.#fitting.surveyedAt < SURVEY_FRESH_MS;
    const [survey] = await allDone([
      (isFresh && this.#fitting?.survey) || surveyMainTree(site),
      this.#moveTo(baseCommit),
    ]);
    const slot = slotOf(site, runId);
    const fits = this.#fits(checkoutJail(site, slot, root, survey), survey);
    if (this.#fitting?.earlySetup && !fits) await this.renew(baseCommit);

    this.#settling.controller.abort();
    if (slot.folder !== this.#slot.folder) fs.renameSync(this.#slot.folder, slot.folder);
    this.#slot = slot;
    if (survey.confines && !fits) await readyJail(site, slot, slot.files, baseCommit);
    beforeMove();
    await site.launcher.betweenJails(() => fs.renameSync(slot.files, root));
    return {
      survey,
      furniture: this.#fitting?.furniture ?? noFurniture(),
      earlySetup: this.#fitting?.earlySetup,
      wasSpare: fits && survey.confines,
    };
  }

  async stop(): Promise<void> {
    this.#settling.controller.abort();
    await this.#fitting?.earlySetup?.abort();
  }

  async discard(): Promise<void> {
    await this.stop();
    await this.#site.janitor.discard(this.#slot.folder);
  }

  /** Whether all that was made ready, and that a waiting agent may have read, is still right. */
  #fits(jail: Jail, survey: Survey): boolean {
    const { repoRoot, settings } = this.#site;
    const fitting = this.#fitting;
    return (
      fitting !== undefined &&
      fitting.setup === settings.accepted.setup &&
      isDeepStrictEqual([fitting.jail, fitting.survey.copies], [jail, survey.copies]) &&
      fitting.furniture.copies.every(({ name, original }) => original === originalStamp(repoRoot, name))
    );
  }

  async #moveTo(commit: string): Promise<void> {
    const from = this.#commit;
    if (from === commit && isRealFolder(this.#slot.files)) return;
    const isBare = from && !this.#fitting && isRealFolder(this.#slot.files);
    if (isBare && (await this.#convertsAlike(from, commit))) await this.#checkOut(commit);
    else await this.renew(commit);
  }

  async #checkOut(commit: string): Promise<void> {
    this.#settling.controller.abort();
    await checkOut(this.#site, this.#slot, this.#slot.files, commit);
    this.#commit = commit;
    const controller = new AbortController();
    this.#settling = { done: settleIndex(this.#slot, controller.signal).catch(() => {}), controller };
  }

  /** Git does not rewrite a file when only its attributes change, so its line endings would be the old ones. */
  async #convertsAlike(from: string, to: string): Promise<boolean> {
    if (from === to) return true;
    const args = ["diff-tree", "--quiet", "-r", from, to, "--", ":(glob)**/.gitattributes"];
    return (await git(args, { cwd: this.#site.repoRoot, okCodes: [1, 128] })).exitCode === 0;
  }

  #checkout(): Checkout {
    return new Checkout(this.#site.gitDir, this.#slot.files, this.#slot.index);
  }
}
