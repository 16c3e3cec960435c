import fs from "node:fs";
import { copyIndex } from "../../git/copy-index.js";
import type { RawPath } from "../../git/paths.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { Checkout, type CheckoutOptions } from "./checkout.js";

/** Writes a checkout's files as a tree. It stages them in a copy of the index, which a snapshot may be using. */
export async function treeOfFiles(
  options: CheckoutOptions,
  baseCommit: string,
  isLeftOut: (path: RawPath) => boolean,
): Promise<string> {
  const index = temporaryPath(metadataFolder(options.origin.gitDir));
  try {
    copyIndex(options.index, index);
    const checkout = new Checkout({ ...options, index });
    await checkout.stageAll(baseCommit, isLeftOut, false);
    return await checkout.git.line(["write-tree"]);
  } finally {
    fs.rmSync(index, { force: true });
  }
}
