import fs from "node:fs";
import path from "node:path";
import { readConversion, withUsersFilters } from "../../git/conversion.js";
import { onDisk, pathList } from "../../git/paths.js";
import { allDone, paced } from "../../util/async.js";
import type { PathChange } from "../changes.js";
import type { MainRepository } from "../repository.js";
import { fingerprinter } from "./disk.js";
import { stagedFolder } from "./move.js";
import type { FilePlan } from "./plan.js";
import { TEMPORARY_INDEX_CONFIG } from "./snapshot.js";

/**
 * Checks the new files out beside the working tree, so that a failing filter or a full disk touches nothing.
 * Each `to` that it gives is a staged file's fingerprint.
 */
export async function stageFiles(
  repo: MainRepository,
  { step, files }: FilePlan,
  folder: string,
): Promise<PathChange[]> {
  const written = files.filter(({ to }) => to);
  if (written.length === 0) return files;
  const staged = stagedFolder(folder);
  fs.mkdirSync(staged);

  // Git prefers the working tree's attributes to the index's, so new attributes need another working tree.
  const hasNewAttributes = files.some((change) => path.posix.basename(change.path) === ".gitattributes");
  const git = repo.git.with({
    config: { ...TEMPORARY_INDEX_CONFIG, "checkout.workers": "0" },
    index: path.join(folder, "staged.index"),
  });
  const checkout = ["checkout-index", "--ignore-skip-worktree-bits", "-z", "--stdin"];
  const input = pathList(written.map((change) => change.path));
  if (hasNewAttributes) {
    const [, conversion] = await allDone([git.run(["read-tree", step.to]), readConversion(repo.git, repo)]);
    const elsewhere = [`--git-dir=${repo.gitDir}`, `--work-tree=${staged}`];
    await git.with(withUsersFilters(repo.root, conversion)).run([...elsewhere, ...checkout], { input });
  } else {
    const entries = written.map((change) => `${change.to}\t${change.path}`);
    await git.run(["update-index", "-z", "--index-info"], { input: pathList(entries) });
    await git.run([...checkout, `--prefix=${staged}/`], { input });
  }

  const fingerprint = fingerprinter(repo.head);
  const moves: PathChange[] = [];
  for await (const change of paced(files)) {
    moves.push(change.to ? { ...change, to: await fingerprint(onDisk(staged, change.path)) } : change);
  }
  return moves;
}
