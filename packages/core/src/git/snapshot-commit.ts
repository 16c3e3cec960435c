import type { Git } from "./git.js";

const OWN_EMAIL = "clicksmith@localhost";
const OWN_IDENTITY = {
  GIT_AUTHOR_NAME: "ClickSmith",
  GIT_AUTHOR_EMAIL: OWN_EMAIL,
  GIT_COMMITTER_NAME: "ClickSmith",
  GIT_COMMITTER_EMAIL: OWN_EMAIL,
};
const UNCOMMITTED = "Uncommitted work";

/** A commit that only carries a tree. It never joins the user's history, so it needs neither their name nor key. */
export function wrapTree(git: Git, tree: string, subject: string, parent?: string): Promise<string> {
  const args = [
    "commit-tree",
    "--no-gpg-sign",
    `${tree}^{tree}`,
    "-m",
    subject,
    ...(parent ? ["-p", parent] : []),
  ];
  return git.line(args, { env: OWN_IDENTITY });
}

/** A commit of the user's uncommitted work, on top of HEAD. No branch or tag may ever hold it. */
export function commitSnapshot(git: Git, tree: string, head: string): Promise<string> {
  return wrapTree(git, tree, UNCOMMITTED, head);
}

/** The commit itself or, for one from `commitSnapshot`, its parent. */
export async function withoutUncommitted(git: Git, commit: string): Promise<string> {
  const text = await git.line(["cat-file", "commit", commit]);
  const isSnapshot = text.includes(`<${OWN_EMAIL}>`) && text.endsWith(`\n\n${UNCOMMITTED}`);
  return (isSnapshot && /^parent (\w+)$/m.exec(text)?.[1]) || commit;
}
