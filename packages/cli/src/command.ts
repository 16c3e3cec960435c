import type { Result, Terminal } from "./terminal/terminal.js";

/** The default export of each file in `commands/`. */
export interface Command<Args extends (string | undefined)[] = [], Options = object> {
  /** `<required>` or `[optional]`, and its help. */
  arguments?: Record<string, string>;
  /** Flags in commander's form, and their help. `--json` is added to all. */
  options?: Record<string, string | OptionSpec>;
  /** Command lines for the help, each without the leading `clicksmith`. */
  examples: [string, ...string[]];
  /** Returns nothing if it has streamed its output through `terminal`. */
  run(args: Args, options: Options, terminal: Terminal): Promise<Result | undefined>;
}

export interface OptionSpec {
  help: string;
  choices?: readonly string[];
  /** The options, by their names in `Options`, that cannot go with this one. */
  conflicts?: string[];
  /** Throws a `UsageError` for a bad value. `previous` is set when the option is repeated. */
  parse?(value: string, previous: never): unknown;
}

/** The command line itself is wrong, so the exit status is 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
