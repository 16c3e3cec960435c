import { Option, Command as Parser } from "commander";
import type { Command, OptionSpec } from "./command.js";
import { COMMANDS, type CommandList, type Load } from "./command-list.js";
import type { Terminal } from "./terminal/terminal.js";

const JSON_HELP = "Print the result as JSON";

/** The parser for the whole command line. A command gets its options and action only once it is named. */
export function buildProgram(terminal: Terminal): Parser {
  const program = new Parser("clicksmith")
    .description(
      "Point at your running app, have your coding agent change it in a sandbox, and keep what you like.",
    )
    .helpOption("-h, --help", "Show this help")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  addList(program, COMMANDS, terminal);
  addExamples(program, ["dev", 'run "Make the heading bolder" --at src/App.jsx:15', "apply", "help run"]);
  return program;
}

/** As much of the command line as named a command, such as `clicksmith agent send`. */
export function commandPath(parser: Parser): string {
  const chosen = parser.commands.find((command) => command.name() === parser.args[0]);
  return chosen ? `${parser.name()} ${commandPath(chosen)}` : parser.name();
}

function addList(parent: Parser, list: CommandList, terminal: Terminal): void {
  const loaders = new Map<Parser, Load>();
  parent
    .option("--json", JSON_HELP)
    .helpCommand(false)
    .hook("preSubcommand", async (_, chosen) => {
      const load = loaders.get(chosen);
      if (load) define(chosen, (await load()).default, terminal);
    });
  for (const [heading, entries] of Object.entries(list)) {
    for (const [name, [summary, content]] of Object.entries(entries)) {
      const parser = parent.command(name).description(summary).helpGroup(heading);
      if (typeof content === "function") loaders.set(parser, content);
      else addList(addExamples(parser, [`help ${name} run`]), content, terminal);
    }
  }
}

function define(parser: Parser, command: Command<never, never>, terminal: Terminal): void {
  for (const [name, help] of Object.entries(command.arguments ?? {})) parser.argument(name, help);
  for (const [flags, spec] of Object.entries({ ...command.options, "--json": JSON_HELP })) {
    parser.addOption(toOption(flags, typeof spec === "string" ? { help: spec } : spec));
  }
  addExamples(parser, command.examples).action(async () => {
    const result = await command.run(parser.processedArgs.flat() as never, parser.opts() as never, terminal);
    if (result) terminal.print(result);
  });
}

function toOption(flags: string, spec: OptionSpec): Option {
  const option = new Option(flags, spec.help).conflicts(spec.conflicts ?? []);
  if (spec.choices) option.choices(spec.choices);
  if (spec.parse) option.argParser((value, previous) => spec.parse?.(value, previous as never));
  return option;
}

function addExamples(parser: Parser, examples: string[]): Parser {
  const lines = examples.map((example) => `  clicksmith ${example}`);
  return parser.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
