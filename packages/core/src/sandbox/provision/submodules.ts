import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { readConversion } from "../../git/conversion.js";
import { GITLINK_MODE } from "../../git/diff.js";
import { Git } from "../../git/git.js";
import { locateGitDirs } from "../../git/git-dirs.js";
import { fromRaw } from "../../git/paths.js";
import { editedPaths, readStatus } from "../../git/status.js";
import { listFolder } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
import { Checkout, type CheckoutOptions } from "../checkout/checkout.js";

export const Submodule = z.object({ name: z.string(), isFilled: z.boolean() });
export type Submodule = z.infer<typeof Submodule>;

/** The submodules of one sandbox, as plain files. They belong to other repositories, and so to no patch. */
export class Submodules {
  readonly #parent: CheckoutOptions;

  constructor(parent: CheckoutOptions) {
    this.#parent = parent;
  }

  /** Fills each submodule that the user has checked out, so that the project builds. */
  async fill(): Promise<Submodule[]> {
    const { root, signal } = this.#parent;
    const submodules: Submodule[] = [];
    const fill = async (parent: Checkout, prefix: string): Promise<void> => {
      if (!fs.existsSync(path.join(parent.root, ".gitmodules"))) return;
      for (const [raw, { mode, object }] of await parent.entries()) {
        const submodule = { name: prefix + fromRaw(raw), isFilled: false };
        if (mode !== GITLINK_MODE || !isRealFolder(path.join(root, submodule.name))) continue;
        try {
          const checkout = await this.#checkoutOf(submodule.name, submodules.push(submodule) - 1);
          await checkout.moveTo(object);
          submodule.isFilled = true;
          await fill(checkout, `${submodule.name}/`);
        } catch {
          // The user has not checked it out, or lacks that commit, so it stays empty.
          signal.throwIfAborted();
        }
      }
    };
    await fill(new Checkout(this.#parent), "");
    return submodules;
  }

  /** The paths that were edited within them. */
  async changes(submodules: Submodule[]): Promise<string[]> {
    const { root, origin } = this.#parent;
    const changes: string[] = [];
    for (const [position, { name, isFilled }] of submodules.entries()) {
      const folder = path.join(root, name);
      if (!isRealFolder(folder)) continue;
      if (!isFilled) changes.push(...listFolder(folder).map((entry) => `${name}/${entry.name}`));
      // If the user has removed their own checkout of it since, there is nothing to compare with.
      else if (fs.existsSync(path.join(origin.repoRoot, name, ".git"))) {
        const status = await readStatus((await this.#checkoutOf(name, position)).git);
        changes.push(
          ...[...editedPaths(status), ...status.untracked].map((raw) => `${name}/${fromRaw(raw)}`),
        );
      }
    }
    return changes;
  }

  async #checkoutOf(name: string, position: number): Promise<Checkout> {
    const { origin, root, index, signal } = this.#parent;
    const repoRoot = path.join(origin.repoRoot, name);
    const dirs = locateGitDirs(repoRoot);
    return new Checkout({
      origin: { repoRoot, gitDir: dirs.gitDir },
      root: path.join(root, name),
      index: `${index}-${position}`,
      conversion: await readConversion(new Git({ cwd: repoRoot, signal }), dirs),
      signal,
    });
  }
}
