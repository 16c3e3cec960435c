import path from "node:path";
import type { Owner } from "@clicksmith/protocol";
import type { Request } from "./requests.js";

export interface Change {
  request: Request;
  place: Owner;
}

const SUMMARY_CHARS = 72;

/** Markdown, whose last line gives the commit its message. A follow-up knows only part of the change, and gives none. */
export function writePlan(changes: Change[], isFollowUp: boolean): string {
  const items = changes.map(
    ({ request, place }) =>
      `- #${request.mark.id}, ${code(`${place.file}:${place.line}`)}: ${describe(request, code)}`,
  );
  return [...items, ...(isFollowUp ? [] : ["", `Commit message: ${summarize(changes)}`])].join("\n");
}

function summarize(changes: Change[]): string {
  const files = [...new Set(changes.map(({ place }) => path.posix.basename(place.file)))];
  const where = files.length > 2 ? `${files.length} files` : files.join(" and ");
  const [first, second] = changes;
  const exact = first && !second && `${describe(first.request, (text) => `"${text}"`)} in ${where}`;
  if (exact && exact.length <= SUMMARY_CHARS) return exact;
  const count = new Set(changes.map(({ request }) => request.mark.id)).size;
  return `Edit ${count === 1 ? "an element" : `${count} elements`} in ${where}`;
}

function describe({ edit, mark }: Request, quote: (text: string) => string): string {
  switch (edit.kind) {
    case "text":
      return `Change the text to ${quote(edit.text)}`;
    case "attr":
      return `Set ${edit.name}${edit.value === undefined ? "" : ` to ${quote(edit.value)}`}`;
    case "style":
      return `Set ${edit.property} to ${quote(edit.value)}${edit.rule ? ` for ${quote(edit.rule)}` : ""}`;
    case "remove":
      return mark.el.tag === "unknown" ? "Remove an element" : `Remove the ${quote(mark.el.tag)} element`;
    case "class": {
      const [add, remove] = [quote(edit.add.join(" ")), quote(edit.remove.join(" "))];
      if (edit.remove.length === 0) return `Add the class ${add}`;
      return edit.add.length === 0 ? `Remove the class ${remove}` : `Replace the class ${remove} with ${add}`;
    }
  }
}

/** A Markdown code span, fenced by more backticks than the text has in a row. */
function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}
