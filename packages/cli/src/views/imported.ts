import type { Run } from "@clicksmith/protocol";
import { isFollowed } from "@clicksmith/protocol/lite";
import { list } from "../terminal/layout.js";
import { dim, lines, type Text, yellow } from "../terminal/text.js";

export function sourceOf(run: Run): Text {
  if (!run.imported) return undefined;
  const { name, folder, commit, problem } = run.imported;
  if (!isFollowed(run)) return [name, dim(` at ${commit.slice(0, 10)}`)];
  return [
    name,
    dim(` in ${folder}, `),
    problem ? yellow(`without its latest saves: ${problem}`) : dim("as it is saved"),
  ];
}

export function leftOutOf({ imported }: Run): Text {
  if (!imported?.leftOut.length) return undefined;
  return lines(
    yellow(
      "Its config, agent settings and hooks are never loaded, so these edits are left out, also by Apply",
    ),
    list(imported.leftOut, (file) => file),
  );
}

/** What the user agrees to by letting an import run. */
export function riskOf({ imported, confinement }: Run): string {
  const where = confinement === "bubblewrap" ? "confined" : "with your rights";
  return `the code of ${imported?.name} runs in your logged-in page, and its checks and server run ${where}, with an open network. Its server gets copies of your .env files`;
}
