import { ClickSmithError, type SandboxInfo } from "@clicksmith/protocol";
import { git, gitLine } from "../git/git.js";
import { parentsOf, splitRecords } from "../git/paths.js";
import { fromRaw, pathList, type RawPath, readStatus, WITH_IGNORED } from "../git/status.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import type { Jail } from "../process/types.js";
import { surveyMainTree } from "./furnish/survey.js";
import { inPlaceJail } from "./jail.js";
import { nameIgnored, treesOf, writePatch } from "./patch.js";
import { ignoredRef, turnRefs } from "./refs.js";
import { refusedNames } from "./refused.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";
import type { Sandbox, Snapshot } from "./types.js";

/** The user's own working files. Nothing here writes to them. */
export class InPlaceSandbox implements Sandbox {
  static async open(
    site: Site,
    slot: Slot,
    info: SandboxInfo,
    dispose: () => Promise<void>,
  ): Promise<Sandbox> {
    const ignored = await ignoredAtStart(site, slot.runId);
    const jail = inPlaceJail(site, slot, await surveyMainTree(site, { onceIgnored: ignored.map(fromRaw) }));
    return new InPlaceSandbox(site, slot.runId, new Set(ignored), info, jail, dispose);
  }

  private constructor(
    private readonly site: Site,
    private readonly runId: string,
    private readonly ignored: ReadonlySet<RawPath>,
    readonly info: SandboxInfo,
    readonly jail: Jail,
    readonly dispose: () => Promise<void>,
  ) {}

  async furnish(): Promise<void> {}

  async restore(): Promise<void> {}

  async snapshot(turn: number, patchFile: string): Promise<Snapshot> {
    const { tree, leftOut, offered } = await snapshotWorkingTree(this.site, {
      commit: this.info.baseCommit,
      wasIgnored: (name) =>
        this.ignored.has(name) || parentsOf(name).some((folder) => this.ignored.has(`${folder}/`)),
    });
    const version = { baseCommit: this.info.baseCommit, tree };
    const options = { cwd: this.site.repoRoot, detached: true };
    const [files] = await Promise.all([
      writePatch(treesOf(version), patchFile, options),
      this.site.refs.write(turnRefs(this.runId, turn, version)),
    ]);
    const isUsersRepository = (name: RawPath): boolean => name.endsWith("/") && this.ignored.has(name);
    return {
      ...version,
      files,
      ...nameIgnored([
        ...leftOut.filter((name) => !isUsersRepository(name)).map(fromRaw),
        ...refusedNames(this.site.repoRoot, offered, files),
      ]),
    };
  }

  async withGitDir(): Promise<never> {
    throw new ClickSmithError("INTERNAL", "A sandbox in place cannot be given another git directory.");
  }
}

/**
 * The user's ignored files and nested repositories. Were the agent to edit `.gitignore`, those files would pass for
 * its own, to be committed by an apply and deleted by a revert. A ref keeps the list for as long as the run.
 */
async function ignoredAtStart({ repoRoot: cwd, refs }: Site, runId: string): Promise<RawPath[]> {
  const stored = await git(["cat-file", "blob", ignoredRef(runId)], { cwd, okCodes: [128] });
  if (stored.exitCode === 0) return splitRecords(stored.stdout);

  const { ignored, untracked } = await readStatus([WITH_IGNORED, "--ignore-submodules=all"], { cwd });
  const names = [...ignored, ...untracked.filter((name) => name.endsWith("/"))];
  const blob = await gitLine(["hash-object", "-w", "--stdin"], { cwd, input: pathList(names) });
  await refs.write({ [ignoredRef(runId)]: blob });
  return names;
}
