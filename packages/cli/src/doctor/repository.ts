import type { Project } from "@clicksmith/discovery";
import type { Finding } from "./finding.js";
import { askGit } from "./git.js";

export async function checkRepository({ root, repoRoot }: Project): Promise<Finding> {
  const name = "Repository";
  const failed = (detail: string, fix: string): Finding => ({ name, status: "failed", detail, fix });
  if (!repoRoot)
    return failed(`${root} is not in a git repository`, "Run `git init`, and commit your files.");

  const [gitDir, head, author] = await Promise.all([
    askGit(root, "rev-parse", "--git-dir"),
    askGit(root, "rev-parse", "--verify", "HEAD"),
    askGit(root, "var", "GIT_AUTHOR_IDENT"),
  ]);
  if (!gitDir) return failed(`git cannot read ${root}`, "Run `git status` there to see why.");
  if (!head) return failed(`${root} has no commit`, "Commit your files.");
  if (!author)
    return failed(
      "git knows no author for Apply's commits",
      "Set `git config user.name` and `git config user.email`.",
    );
  return { name, status: "ok", detail: root };
}
