import { ClickSmithError, type ErrorCode, messageOf } from "@clicksmith/protocol/lite";
import { list } from "../terminal/layout.js";
import type { Result } from "../terminal/terminal.js";
import { cyan, dim, lines, red } from "../terminal/text.js";

/** The daemon names its own fields; these are the flags for them. */
const FLAGS: Partial<Record<ErrorCode, string>> = {
  DIRTY_TREE: "--include-uncommitted",
  BRANCH_CHANGED: "--to-current-branch",
  HOOK_FAILED: "--no-verify",
  HOOKS_CHANGED: "--trust-hooks",
};

export function failure(thrown: unknown): Result {
  const error = isNamed<ClickSmithError>(thrown, "ClickSmithError") ? thrown : unexpected(thrown);
  const { files = [], conflicts = [] } = error.details;
  const unnamed = [...files, ...conflicts].some((file) => !error.message.includes(file));
  const flag = FLAGS[error.code];
  return {
    data: error.toBody(),
    note: lines(
      [red("✗ "), error.message.trimEnd(), " ", dim(`[${error.code}]`)],
      unnamed && list([...files, ...conflicts], (file) => file),
      flag && !error.message.includes(flag) && ["To go ahead as things are, add ", cyan(flag), "."],
    ),
    failed: true,
  };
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
