import type { Run } from "./shapes/run.js";

const NAME_WORDS = 6;

/** A name for a new branch, from a commit message such as "fix(nav): Close the menu". */
export function suggestBranch(message: string): string {
  const [, type, subject = ""] = /^(?:([a-z]+)(?:\(.*?\))?!?: )?(.*)/.exec(message.trim()) ?? [];
  const words = subject.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["change"];
  return [type, words.slice(0, NAME_WORDS).join("-").slice(0, 60)].filter(Boolean).join("/");
}

/** The commands that publish the branch that an apply made. ClickSmith runs none of them. */
export function publishCommands({ newBranch, status }: Run): string[] {
  if (newBranch === undefined || status !== "applied") return [];
  const name = shellWord(newBranch);
  return [`git push -u origin ${name}`, `gh pr create --fill --head ${name}`];
}

/** Quoted only if a shell would not take it as it is. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}/._-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
