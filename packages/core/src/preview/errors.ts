import { stripVTControlCharacters } from "node:util";
import type { PreviewError, ReportedError } from "@clicksmith/protocol";
import type { RunningServer } from "./second-server.js";

const MAX_ERRORS = 20;
const MAX_LENGTH = 8000;
const OUTPUT_LINES = 30;

const STAMP = / data-loc(?:="[^"\n]*"?|=\\"[^"\n]*\\")/g;
const STACK_FRAME = /^\s+at\s/;

/**
 * The list with one more error, or the same list if that adds nothing. One fault often comes as a build error, a failed
 * request and a page error, and then the first says it best. Null takes back the build errors.
 */
export function withError(
  known: PreviewError[],
  reported: ReportedError | null,
  repoRoot: string,
  server: RunningServer | undefined,
): PreviewError[] {
  if (!reported) return known.some(isBuildError) ? known.filter((each) => !isBuildError(each)) : known;
  const roots = server ? [server.root, repoRoot] : [repoRoot];
  const error = tidy(reported, roots);
  const same = known.find((each) => isSame(each, error));
  if (reported.isOver) return same ? known.filter((each) => each !== same) : known;
  if (same) {
    const isNews = error.alsoBefore && !same.alsoBefore;
    return isNews ? known.map((each) => (each === same ? { ...same, alsoBefore: true } : each)) : known;
  }
  if (isBuildError(error)) return [...known.filter(isBuildError), error].slice(0, MAX_ERRORS);
  if (known.some(isBuildError) || known.length >= MAX_ERRORS) return known;
  if (error.kind === "page") {
    // The page has heard of the server's error, and knows its line.
    const isCausedBy = ({ kind, message }: PreviewError): boolean =>
      kind === "request" && message.includes(firstLineOf(error));
    return [...known.filter((each) => !isCausedBy(each)), error];
  }
  // A second server says why only in its output.
  const cause = causeIn(server?.output() ?? "", roots);
  const isExplained = known.some((each) => each.kind === "page" && cause.includes(firstLineOf(each)));
  return isExplained ? known : [...known, { ...error, message: `${error.message}\n${cause}`.trim() }];
}

/** That of a failed request names it, and the server's output follows. */
export function firstLineOf({ message }: { message: string }): string {
  return message.split("\n", 1).join();
}

function isBuildError({ kind }: PreviewError): boolean {
  return kind === "build";
}

function isSame(known: PreviewError, error: PreviewError): boolean {
  if (error.kind === "request") return known.kind === "request" && firstLineOf(known) === firstLineOf(error);
  // A module that runs on both sides fails to build twice, in other words.
  const isSameFile = isBuildError(known) && isBuildError(error) && error.file && known.file === error.file;
  return Boolean(isSameFile) || known.message === error.message;
}

function tidy(error: PreviewError, roots: string[]): PreviewError {
  const { message, stack } = error;
  return { ...error, message: inOwnTerms(message, roots), stack: stack && inOwnTerms(stack, roots) };
}

/** With none of our stamps, and with paths as the repository has them. */
function inOwnTerms(text: string, roots: string[]): string {
  const plain = stripVTControlCharacters(text).replace(STAMP, "");
  return roots.reduce((done, root) => done.replaceAll(`${root}/`, ""), plain).slice(0, MAX_LENGTH);
}

/** The end of a server's output, less the frames of libraries and the lines that it repeats. */
function causeIn(output: string, roots: string[]): string {
  const lines = output
    .split("\n")
    .filter(
      (line) => line.trim() && !(STACK_FRAME.test(line) && /node_modules|node:|<anonymous>/.test(line)),
    );
  return inOwnTerms([...new Set(lines)].slice(-OUTPUT_LINES).join("\n"), roots);
}
