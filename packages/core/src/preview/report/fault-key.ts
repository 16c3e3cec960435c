import { STATUS_CODES } from "node:http";
import type { Fault } from "@clicksmith/protocol";
import { firstLineOf } from "../errors.js";

/** As in React's `error #418`, Angular's `NG0100` and `/api/v2`. */
const NAMED_CODE = /(?<=[Ee]rror #)\d+|\b[A-Z]{1,4}\d{3,5}\b|(?<=\/)v\d\b/g;
/** A number that stands alone, and is no part of an address, a place or a duration. */
const BARE_NUMBER = /(?<=^|[\s(["'=]|":)[45]\d\d(?![\w/-]|[.:]\d| ?(?:ms|px|bytes)\b)/g;
const BEFORE_STATUS =
  /(?:status|code|http|error|failed|respon\w+|returned|got|\/\S*)(?: of| with)?\W*$|(?:load|fetch|request).*: $/i;

/** The same for one fault on any load. Lines, times and ports in a console message differ, but its codes do not. */
export function keyOf(fault: Fault): string {
  const line = firstLineOf(fault);
  if (fault.kind !== "console") return `${fault.kind} ${line}`;
  return [fault.kind, line.replace(/\d+/g, ""), ...(line.match(NAMED_CODE) ?? []), ...statusesIn(line)].join(
    " ",
  );
}

function statusesIn(line: string): string[] {
  return [...line.matchAll(BARE_NUMBER)].flatMap(({ 0: status, index }) => {
    const reason = STATUS_CODES[status];
    return reason && (line.includes(reason) || BEFORE_STATUS.test(line.slice(0, index))) ? status : [];
  });
}
