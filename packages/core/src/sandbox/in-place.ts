import { ClickSmithError, type SandboxInfo } from "@clicksmith/protocol";
import { snapshotWorkingTree } from "../git/working-tree.js";
import type { Jail } from "../process/types.js";
import { listChanges, treesOf, writePatch } from "./patch.js";
import { turnRefs } from "./refs.js";
import type { Site } from "./site.js";
import type { Sandbox, Snapshot } from "./types.js";

/** The user's own working files. Nothing here writes to them. */
export class InPlaceSandbox implements Sandbox {
  constructor(
    private readonly site: Site,
    private readonly runId: string,
    readonly info: SandboxInfo,
    readonly jail: Jail,
    readonly dispose: () => Promise<void>,
  ) {}

  async furnish(): Promise<void> {}

  async restore(): Promise<void> {}

  async snapshot(turn: number, patchFile: string): Promise<Snapshot> {
    const { tree } = await snapshotWorkingTree(this.site);
    const version = { baseCommit: this.info.baseCommit, tree };
    const options = { cwd: this.site.repoRoot };
    const [files] = await Promise.all([
      listChanges(treesOf(version), options),
      writePatch(treesOf(version), patchFile, options),
      this.site.refs.write(turnRefs(this.runId, turn, version)),
    ]);
    return { ...version, files };
  }

  async withGitDir(): Promise<never> {
    throw new ClickSmithError("INTERNAL", "A sandbox in place cannot be given another git directory.");
  }
}
