import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { ChangedFile } from "@clicksmith/protocol";

const MAX_LENGTH = 100;
const SUMMARY = /^[*_\s]*Commit message[*_]*:[*_]*[ \t]*(\S.*)$/gim;
const CONVENTIONAL = /^[a-z]+(\([^)]*\))?!?: \S/;
const VERBS = { added: "Add", deleted: "Remove", renamed: "Rename", modified: "Update" } as const;

/** The agent's own summary, else the `earlier` one of the same change, else one made from its files. Never the prompt. */
export function commitMessage(
  lastMessage: string,
  files: ChangedFile[],
  logSubjects: string[],
  earlier?: string,
): string {
  const said = [...stripVTControlCharacters(lastMessage.slice(-4096)).matchAll(SUMMARY)].at(-1)?.[1];
  const summary = oneLine(said ?? "").replace(/^(["`])([^"`]*)\1$/, "$2");
  return inStyleOf(logSubjects, summary || oneLine(earlier ?? "") || oneLine(describeFiles(files)));
}

export function revertMessage(applied: string, appliedCommit: string | undefined): string {
  const subject = `Revert "${applied.split("\n")[0]}"`;
  return appliedCommit ? `${subject}\n\nThis reverts commit ${appliedCommit}.` : subject;
}

function describeFiles(files: ChangedFile[]): string {
  const [first, second] = files.map((file) => path.posix.basename(file.path));
  const statuses = new Set(files.map(({ status }) => status));
  const verb = VERBS[statuses.size === 1 ? (files[0]?.status ?? "modified") : "modified"];
  if (files.length > 2) return `${verb} ${first} and ${files.length - 1} other files`;
  return second ? `${verb} ${first} and ${second}` : `${verb} ${first ?? "files"}`;
}

/** A repository that writes conventional commits may well have a hook that refuses others. */
function inStyleOf(subjects: string[], summary: string): string {
  const isConventional =
    subjects.filter((subject) => CONVENTIONAL.test(subject)).length * 2 > subjects.length;
  const styled =
    isConventional && !CONVENTIONAL.test(summary)
      ? `chore: ${summary.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`
      : summary;
  const letters = Array.from(styled);
  return letters.length > MAX_LENGTH ? `${letters.slice(0, MAX_LENGTH - 1).join("")}…` : styled;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu, " ").trim();
}
