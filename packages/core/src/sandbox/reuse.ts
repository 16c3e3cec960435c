import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { copyIndex } from "../git/copy-index.js";
import type { Git } from "../git/git.js";
import { toRaw } from "../git/paths.js";
import { temporaryPath } from "../git/temporary-paths.js";
import type { Checkout } from "./checkout/checkout.js";
import { scrub } from "./checkout/scrub.js";
import type { Metadata } from "./metadata.js";
import type { CheckoutPlan } from "./plan.js";
import type { UsedCheckout } from "./remove.js";
import type { Trash } from "./trash.js";

/**
 * Moves a removed sandbox's files to a new one's path, and takes out all that its run added. The new index is that of
 * the first checkout, so git then rewrites each file that was touched. The copied dependencies are kept.
 */
export async function reuseCheckout(
  used: UsedCheckout,
  metadata: Metadata,
  plan: CheckoutPlan,
  checkout: Checkout,
  trash: Trash,
): Promise<void> {
  const { files, metadata: old } = used;
  if (!files || !used.plan || !tryRename(files, checkout.root)) return;
  tryRename(old.dependencies, metadata.dependencies);
  if (fs.existsSync(old.pristineIndex) && (await writesSameFiles(checkout.git, used.plan, plan)))
    copyIndex(old.pristineIndex, metadata.index);

  const kept = plan.overlays ? [] : plan.ignored.dependencies.map(({ name }) => toRaw(name));
  const removed = temporaryPath(path.dirname(checkout.root));
  await scrub(checkout, kept, removed).finally(() => trash.discard(removed));
}

/** Git does not rewrite a file when only its attributes or filters have changed, so it would keep its old bytes. */
async function writesSameFiles(git: Git, before: CheckoutPlan, now: CheckoutPlan): Promise<boolean> {
  if (!isDeepStrictEqual(before.conversion, now.conversion)) return false;
  const args = ["diff-tree", "--quiet", "-r", before.commit, now.commit, "--", ":(glob)**/.gitattributes"];
  return (await git.run(args, { okCodes: [1, 128] })).exitCode === 0;
}

/** False if there is nothing to move, or `worktreeDir` has moved to another file system. */
function tryRename(from: string, to: string): boolean {
  try {
    fs.renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}
