// An apply that makes a branch at HEAD, switches to it and commits there.
import { ClickSmithError } from "@clicksmith/protocol";
import type { Git } from "../git/git.js";
import { BRANCH_PREFIX, refOfBranch } from "../git/refs.js";

/** Refuses a name before any hook runs. `refs/heads/a` and `refs/heads/a/b` cannot both exist. */
export async function assertFreeBranch(git: Git, name: string): Promise<void> {
  const [ref, top = ""] = [refOfBranch(name), name.split("/")[0]];
  const isOdd = name.includes("\0") || name.startsWith("-") || ["HEAD", "@"].includes(name);
  if (isOdd || (await git.run(["check-ref-format", ref], { okCodes: [1] })).exitCode !== 0) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${JSON.stringify(name)} cannot name a branch. Use letters, digits, dashes and slashes.`,
    );
  }
  if (top === BRANCH_PREFIX)
    throw new ClickSmithError(
      "BAD_REQUEST",
      `The branches under ${top}/ belong to sandboxes. Choose another name.`,
    );

  const listed = await git.line(["for-each-ref", "--format=%(refname:lstrip=2)", refOfBranch(top)]);
  const taken = listed
    .split("\n")
    .find((other) => `${other}/`.startsWith(`${name}/`) || name.startsWith(`${other}/`));
  if (taken)
    throw new ClickSmithError("BRANCH_EXISTS", `There is already a branch ${taken}. Choose another name.`);
}

/** The reflog's words are those of `git switch`, so that `git switch -` leads back. */
export async function switchTo(git: Git, branch: string, from: string): Promise<void> {
  await git.run([
    "symbolic-ref",
    "-m",
    `checkout: moving from ${from} to ${branch}`,
    "HEAD",
    refOfBranch(branch),
  ]);
}

export function tipOf(git: Git, branch: string): Promise<string> {
  return git.line(["rev-parse", "--quiet", "--verify", refOfBranch(branch)], { okCodes: [1] });
}
