import type { Fault, PreviewError } from "@clicksmith/protocol";
import { firstLineOf, withError } from "../errors.js";
import type { RunningServer } from "../second-server.js";
import type { Tab } from "./tab.js";

/** The page's build errors, console errors and 500s so far, in the source's terms, with one entry for each fault. */
export async function errorsOf(tab: Tab, repoRoot: string, server: RunningServer): Promise<Fault[]> {
  const logged = await Promise.all(
    tab.errors.map(async (error): Promise<PreviewError> => {
      const { message, file, line } = await tab.ask("describeError", error.message, error.stack);
      return { kind: "page", message, file, line };
    }),
  );
  const add = (known: PreviewError[], error: PreviewError): PreviewError[] =>
    withError(known, error, repoRoot, server);
  const failed = [...tab.traffic.serverErrors.values()];
  const [ofPage = [], ofCode = [], ofData = []] = ["page", "code", "data"].map((wanted) =>
    failed.filter(({ purpose }) => purpose === wanted).map(({ error }) => error),
  );
  const kindOf = (error: PreviewError): Fault["kind"] => {
    if (error.kind === "page") return "console";
    return ofCode.some(({ message }) => message === firstLineOf(error)) ? "build" : "request";
  };
  // A console error may stand for the 500 of the page or its code. An API's is listed whatever else has failed.
  const errors = [
    ...[...ofPage, ...ofCode, ...logged].reduce(add, []),
    ...ofData.flatMap((each) => add([], each)),
  ];
  return errors.map((error) => ({
    kind: kindOf(error),
    message: error.message,
    target: error.file && error.line ? { file: error.file, line: error.line } : undefined,
  }));
}

/** Each 500 quotes the same output of the server's, and a reader of the whole list needs that once. */
export function withoutRepeatedOutput(faults: Fault[]): Fault[] {
  const quoted = new Set<string>();
  return faults.map((fault) => {
    const output = fault.message.slice(firstLineOf(fault).length);
    if (fault.kind === "console") return fault;
    if (quoted.has(output)) return { ...fault, message: firstLineOf(fault) };
    quoted.add(output);
    return fault;
  });
}
