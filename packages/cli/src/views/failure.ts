import { ClickSmithError, messageOf } from "@clicksmith/protocol/lite";
import { list } from "../terminal/layout.js";
import type { Result } from "../terminal/terminal.js";
import { dim, lines, red } from "../terminal/text.js";

export function failure(thrown: unknown): Result {
  const error = isNamed<ClickSmithError>(thrown, "ClickSmithError") ? thrown : unexpected(thrown);
  const { files = [], conflicts = [] } = error.details;
  const unnamed = [...files, ...conflicts].some((file) => !error.message.includes(file));
  // Later lines are quoted output or commands to copy, and the code must not look like a part of those.
  const [cause, ...more] = withFlags(error.message).trimEnd().split("\n");
  return {
    data: error.toBody(),
    note: lines(
      [red("✗ "), cause, " ", dim(`[${error.code}]`)],
      ...more,
      unnamed && list([...files, ...conflicts], (file) => file),
    ),
    failed: true,
  };
}

/** The daemon names an option both ways, as in `noVerify (--no-verify)`. What follows its first line is quoted output. */
export function withFlags(message: string): string {
  return message.replace(/.*/, (line) => line.replace(/[\w:]+ \((--[a-z-]+)\)/g, "$1"));
}

export function wrongUsage({ message }: Error, commandPath: string): Result {
  const cause = message === "(outputHelp)" ? "Name a command." : sentence(message.replace(/^error: /, ""));
  return {
    data: { error: cause, code: "BAD_REQUEST" },
    note: lines([red("✗ "), cause], dim(`See \`${commandPath} --help\`.`)),
  };
}

/** A command that is bundled apart has its own copy of each class, so `instanceof` would miss its errors. */
export function isNamed<Kind extends Error>(thrown: unknown, name: Kind["name"]): thrown is Kind {
  return thrown instanceof Error && thrown.name === name;
}

function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1).replace(/[^.?)]$/, "$&.");
}

/** The system's own errors name their cause. For a bug, the stack is what a report needs. */
function unexpected(thrown: unknown): ClickSmithError {
  const isBug = thrown instanceof Error && !("syscall" in thrown);
  return new ClickSmithError("INTERNAL", (isBug && thrown.stack) || messageOf(thrown));
}
