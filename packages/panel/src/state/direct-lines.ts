// The `direct` provider's syntax. The inspector writes it, and a mark's Text and Classes fields read it too.
import { LIMITS } from "@clicksmith/protocol";

type Verb = "text" | "class" | "style";

/** The group is the mark's number. */
const EDIT = /^\s*(?:text|class|style|attr|remove)\s+#(\d+)/i;

/** Whether every line has the syntax of an edit. `direct` may still refuse it. */
export function isEdits(prompt: string): boolean {
  const lines = prompt.split("\n").filter((line) => line.trim());
  return lines.length > 0 && lines.every((line) => EDIT.test(line));
}

/** An edit to a text that was cut would drop the rest of it. The cut may have ended in a blank. */
export function isWholeText(text = ""): boolean {
  return text !== "" && text.length < LIMITS.markTextChars - 1;
}

export function editLine(verb: Verb, id: number, value: string): string {
  return `${verb} #${id} ${value}`;
}

export function signedClass(name: string, isWanted: boolean): string {
  return (isWanted ? "+" : "-") + name;
}

export function readEdit(prompt: string, verb: Verb, id: number): string | undefined {
  const start = editLine(verb, id, "");
  return prompt
    .split("\n")
    .find((line) => line.startsWith(start))
    ?.slice(start.length);
}

/** Replaces the mark's line, adds one, or with no `value` takes it out. */
export function writeEdit(prompt: string, verb: Verb, id: number, value: string | undefined): string {
  const start = editLine(verb, id, "");
  const lines = prompt.split("\n").filter((line) => line.trim() && !line.startsWith(start));
  return (value ? [...lines, start + value] : lines).join("\n");
}

export function withoutEdits(prompt: string, ids: number[]): string {
  return prompt
    .split("\n")
    .filter((line) => !ids.includes(Number(EDIT.exec(line)?.[1])))
    .join("\n");
}

/** From `a b` and `b c` to `+c -a`. */
export function classChanges(before: string, after: string): string {
  const [had, has] = [words(before), words(after)];
  const added = has.filter((name) => !had.includes(name)).map((name) => signedClass(name, true));
  const removed = had.filter((name) => !has.includes(name)).map((name) => signedClass(name, false));
  return [...added, ...removed].join(" ");
}

export function withClassChanges(before: string, changes: string): string {
  const edits = words(changes);
  const kept = words(before).filter((name) => !edits.includes(signedClass(name, false)));
  return [...kept, ...edits.filter((edit) => edit.startsWith("+")).map((edit) => edit.slice(1))].join(" ");
}

function words(text: string): string[] {
  return [...new Set(text.match(/\S+/g))];
}
