import type { CDPSession, Protocol } from "puppeteer-core";

const MAX_ERRORS = 20;
const FRAMES = /\n\s+at [^]*/;

export interface LoggedError {
  message: string;
  stack: string;
}

/** Fills the list with the uncaught errors and `console.error` calls of the page's current document. */
export async function watchConsole(session: CDPSession): Promise<LoggedError[]> {
  const errors: LoggedError[] = [];
  const add = (text: string, stack: string): void => {
    const message = text.replace(FRAMES, "").trim().slice(0, 2000);
    if (errors.length < MAX_ERRORS && !errors.some((each) => each.message === message))
      errors.push({ message, stack });
  };
  session.on("Runtime.executionContextsCleared", () => errors.splice(0));
  session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception, text, stackTrace } }) =>
    add(exception ? wordsOf(exception) : text, stackOf([exception], stackTrace)),
  );
  session.on("Runtime.consoleAPICalled", ({ type, args, stackTrace }) => {
    if (type !== "error" && type !== "assert") return;
    // A framework logs what it has caught among words of its own.
    const thrown = args.find(({ subtype }) => subtype === "error");
    add(thrown ? wordsOf(thrown) : format(args.map(wordsOf)), stackOf(args, stackTrace));
  });
  await session.send("Runtime.enable");
  return errors;
}

function wordsOf({ value, description }: Protocol.Runtime.RemoteObject): string {
  return description ?? String(value);
}

function format([first = "", ...rest]: string[]): string {
  const filled = first.replace(/%[sdifoOc]/g, (code) => {
    const value = rest.shift() ?? "";
    return code === "%c" ? "" : value;
  });
  return [filled, ...rest].join(" ");
}

function stackOf(
  values: (Protocol.Runtime.RemoteObject | undefined)[],
  trace?: Protocol.Runtime.StackTrace,
): string {
  const frames = (trace?.callFrames ?? []).map(
    ({ url, lineNumber, columnNumber }) => `    at ${url}:${lineNumber + 1}:${columnNumber + 1}`,
  );
  return values.find((each) => each?.subtype === "error")?.description ?? frames.join("\n");
}
