import type { Run } from "@clicksmith/protocol";
import { isOpen } from "@clicksmith/protocol/lite";
import { list } from "../terminal/layout.js";
import { dim, lines, type Text, yellow } from "../terminal/text.js";

export function sourceOf({ imported, status, turns }: Run): Text {
  if (!imported) return undefined;
  const { name, folder, commit } = imported;
  const isFollowed = folder !== undefined && isOpen(status) && turns.at(-1)?.imported;
  return [name, dim(isFollowed ? ` in ${folder}, as it is saved` : ` at ${commit.slice(0, 10)}`)];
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
  return `the code of ${imported?.name} runs in your logged-in page, and its checks and server run ${where}`;
}
