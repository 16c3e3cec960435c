import { CommanderError, type Command as Parser } from "commander";
import type { UsageError } from "./command.js";
import { buildProgram, commandPath } from "./program.js";
import { Terminal } from "./terminal/terminal.js";
import { VERSION_WORDS } from "./version.js";
import { failure, isNamed, wrongUsage } from "./views/failure.js";

/** Runs one command line and gives its exit status. */
export async function main(argv: string[]): Promise<number> {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const terminal = new Terminal(argv.slice(0, end).includes("--json"));
  const program = buildProgram(terminal);
  try {
    await program.parseAsync(spellOut(argv, program), { from: "user" });
    return terminal.hasFailed ? 1 : 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const isUsage = error instanceof CommanderError || isNamed<UsageError>(error, "UsageError");
    terminal.print(isUsage ? wrongUsage(error, commandPath(program)) : failure(error));
    return isUsage ? 2 : 1;
  } finally {
    await terminal.flush();
  }
}

/** `help apply` has to load the command, as `apply --help` does. */
function spellOut([first = "help", ...rest]: string[], program: Parser): string[] {
  // With `--help`, the parser would pass over a misspelt command.
  if (first === "help") return isMisspelt(rest, program) ? rest : [...rest, "--help"];
  return [VERSION_WORDS.includes(first) ? "version" : first, ...rest];
}

function isMisspelt([word, ...rest]: string[], { commands }: Parser): boolean {
  if (word === undefined || word.startsWith("-") || commands.length === 0) return false;
  const named = commands.find((command) => command.name() === word);
  return !named || isMisspelt(rest, named);
}
