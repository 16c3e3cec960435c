import fs from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { ClickSmithError, type Execution, type Isolation, type SandboxInfo } from "@clicksmith/protocol";
import { isOwnScratch, isScratch } from "../git/scratch.js";
import { allDone } from "../util/async.js";
import { listFolder } from "../util/files.js";
import { newId } from "../util/ids.js";
import { isRealFolder, isWithin } from "../util/paths.js";
import { Bases } from "./base.js";
import { CheckoutSandbox } from "./checkout-sandbox.js";
import { checkOut, readyJail } from "./fill.js";
import { noFurniture } from "./furnish/furniture.js";
import { surveyMainTree } from "./furnish/survey.js";
import { InPlaceSandbox } from "./in-place.js";
import { streamPatch, treesOf } from "./patch.js";
import { makeWorktreeFolder, worktreeFolder } from "./place.js";
import { baseRef, branchOf } from "./refs.js";
import { retire } from "./retire.js";
import { openSite, type SandboxContext, type Site } from "./site.js";
import { markWhole, readFurniture, readInfo, type Slot, slotOf, writeInfo } from "./slot.js";
import { SpareKeeper } from "./spare-keeper.js";
import type { Base, Evict, Sandbox, Sandboxes, SandboxRequest, Spare, Version } from "./types.js";

interface Parts {
  site: Site;
  bases: Bases;
  spares: SpareKeeper;
}

/** A slot that this process uses, from the start of its opening to the end of its retirement. */
interface Tenancy {
  path: string;
  sandbox: Promise<Sandbox | undefined>;
}

export class GitSandboxes implements Sandboxes {
  readonly #context: SandboxContext;
  readonly #tenancies = new Map<string, Tenancy>();
  #made?: Parts;

  constructor(context: SandboxContext) {
    this.#context = context;
  }

  async resolveBase(execution: Execution): Promise<Base> {
    return this.#parts.bases.resolve(execution);
  }

  async prepare(execution: Execution, evict?: Evict): Promise<Spare | undefined> {
    try {
      return await this.#parts.spares.prepare(execution, evict);
    } catch (error) {
      this.#context.log.debug("No spare sandbox can be made.", error);
      return undefined;
    }
  }

  claimRunId(): { runId: string; release(): void } {
    return this.#made?.spares.claim() ?? { runId: newId(), release() {} };
  }

  async pathFor(runId: string, isolation: Isolation): Promise<string> {
    const { site } = this.#parts;
    return isolation === "inplace" ? site.repoRoot : path.join(worktreeFolder(site), runId);
  }

  async open(request: SandboxRequest): Promise<Sandbox> {
    const { runId, isolation } = request;
    const inTheWay = [...this.#tenancies].filter(
      ([id, tenancy]) => id === runId || (isolation !== "inplace" && tenancy.path === request.path),
    );
    return this.#occupy(runId, request.path, async (slot, release) => {
      for (const [, earlier] of inTheWay) await (await earlier.sandbox)?.dispose();
      try {
        return await (isolation === "inplace"
          ? this.#openInPlace(request, slot, release)
          : this.#openCheckout(request, slot, release));
      } catch (error) {
        await release();
        throw error;
      }
    });
  }

  async attach(runId: string, info: SandboxInfo): Promise<Sandbox | undefined> {
    if (!this.#context.config.repoRoot) return undefined;
    const known = this.#tenancies.get(runId);
    if (known) return known.sandbox;

    const { site } = this.#parts;
    const left = slotOf(site, runId);
    const [stored, furniture] = [readInfo(site, left), readFurniture(site, left)];
    if (
      stored?.info.path !== info.path ||
      !furniture ||
      !fs.existsSync(left.whole) ||
      !isRealFolder(info.path)
    )
      return undefined;
    return this.#occupy(runId, info.path, async (slot, release) => {
      const { info: kept, writtenAt } = stored;
      if (kept.isolation === "inplace") return InPlaceSandbox.open(site, slot, kept, release);
      const survey = await surveyMainTree(site);
      fs.rmSync(`${slot.index}.lock`, { force: true });
      // In a repository that was moved or copied, every pointer still leads to the old place.
      const hasMoved = writtenAt !== site.repoRoot;
      if (survey.confines && (hasMoved || !fs.existsSync(slot.pointer)))
        await readyJail(site, slot, kept.path, kept.baseCommit);
      const sandbox = new CheckoutSandbox(site, { info: kept, furniture, slot, survey }, release);
      if (hasMoved) {
        await sandbox.connect();
        writeInfo(site, slot, sandbox.info);
      }
      return sandbox;
    });
  }

  async patchOf(version: Version): Promise<Readable> {
    return streamPatch(treesOf(version), { cwd: this.#parts.site.repoRoot });
  }

  async sweep(keepRunIds: ReadonlySet<string>): Promise<void> {
    if (!this.#context.config.repoRoot) return;
    const { site, spares } = this.#parts;
    for (const { name } of listFolder(site.folder)) {
      if (keepRunIds.has(name) || this.#tenancies.has(name) || name === spares.runId || isOwnScratch(name))
        continue;
      if (isScratch(name)) await site.janitor.discard(path.join(site.folder, name));
      else await this.#retire(slotOf(site, name));
    }
  }

  async close(): Promise<void> {
    await this.#made?.spares.close();
    await this.#made?.site.janitor.finish();
    await this.#made?.site.refs.close();
  }

  get #parts(): Parts {
    const { repoRoot, root } = this.#context.config;
    if (!repoRoot) {
      throw new ClickSmithError(
        "NOT_A_REPOSITORY",
        `${root} is not in a git repository. Run \`git init\` there and make a first commit.`,
      );
    }
    if (!this.#made) {
      const site = openSite(this.#context, repoRoot);
      const bases = new Bases(site);
      this.#made = { site, bases, spares: new SpareKeeper(site, bases) };
    }
    return this.#made;
  }

  #occupy(
    runId: string,
    root: string,
    make: (slot: Slot, release: () => Promise<void>) => Promise<Sandbox>,
  ): Promise<Sandbox> {
    const slot = slotOf(this.#parts.site, runId);
    const leave = (): undefined => {
      if (this.#tenancies.get(runId) === tenancy) this.#tenancies.delete(runId);
    };
    let retired: Promise<void> | undefined;
    const sandbox = make(slot, () => {
      retired ??= this.#retire(slot).finally(leave);
      return retired;
    });
    const tenancy: Tenancy = { path: root, sandbox: sandbox.catch(leave) };
    this.#tenancies.set(runId, tenancy);
    return sandbox;
  }

  async #openInPlace(
    { runId, baseCommit }: SandboxRequest,
    slot: Slot,
    release: () => Promise<void>,
  ): Promise<Sandbox> {
    const { site, spares } = this.#parts;
    const info: SandboxInfo = { isolation: "inplace", path: site.repoRoot, branch: null, baseCommit };
    await spares.drop(runId);
    writeInfo(site, slot, info);
    markWhole(slot, true);
    await site.refs.write({ [baseRef(runId)]: baseCommit });
    return InPlaceSandbox.open(site, slot, info, release);
  }

  async #openCheckout(request: SandboxRequest, slot: Slot, release: () => Promise<void>): Promise<Sandbox> {
    const { site, spares } = this.#parts;
    const { runId, isolation, path: root, baseCommit } = request;
    if (isWithin(site.repoRoot, root))
      throw new ClickSmithError("UNSAFE_STATE", `${root} holds your own files, so it cannot be a sandbox.`);
    if (runId !== spares.runId && fs.existsSync(slot.folder)) await this.#retire(slot);
    if (fs.lstatSync(root, { throwIfNoEntry: false })) await this.#vacate(root);
    makeWorktreeFolder(path.dirname(root));

    const info: SandboxInfo = { isolation, path: root, branch: branchOf(runId), baseCommit };
    const announce = (): void => writeInfo(site, slot, info);
    let state = await spares.take(request, announce);
    if (!state) {
      announce();
      const [, survey] = await allDone([
        checkOut(site, slot, root, baseCommit),
        surveyMainTree(site, request),
      ]);
      if (survey.confines) await readyJail(site, slot, root, baseCommit);
      state = { survey, furniture: noFurniture() };
    }
    const sandbox = new CheckoutSandbox(site, { ...state, slot, info }, release);
    await sandbox.connect();
    return sandbox;
  }

  /** An earlier run of the conversation may have left its sandbox here before a restart. */
  async #vacate(root: string): Promise<void> {
    const { site } = this.#parts;
    const slots = listFolder(site.folder).map(({ name }) => slotOf(site, name));
    const owner = slots.find((slot) => readInfo(site, slot)?.info.path === root);
    await (owner ? this.#retire(owner) : site.janitor.discard(root));
  }

  #retire(slot: Slot): Promise<void> {
    const { site, spares } = this.#parts;
    return retire(site, slot, (used) => spares.recycle(used));
  }
}
