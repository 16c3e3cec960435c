import fs from "node:fs";
import path from "node:path";
import { locateProject } from "@clicksmith/discovery";
import type { App, NewElement } from "@clicksmith/protocol";
import { ClickSmithError } from "@clicksmith/protocol/lite";
import { UsageError } from "../command.js";
import { count } from "../terminal/layout.js";
import { repeatable } from "./options.js";

export const AT_OPTION = {
  "--at <file:line[:column]>": repeatable("Mark a place in the source, as #1, #2 and so on"),
};

/** Marks from the command line come from no page. */
export const NO_APP: App = { url: "", route: "" };

/** The mark for `file:line[:column]`, given as an editor shows it: from this folder, and counting from 1. */
export function markAt(place: string): NewElement {
  const [, name, line, column] = /^(.+?):([1-9]\d*)(?::(\d+))?$/s.exec(place) ?? [];
  if (!name) {
    throw new UsageError(
      `--at takes file:line or file:line:column, such as src/App.jsx:12, and got ${JSON.stringify(place)}.`,
    );
  }
  const given = path.resolve(name);
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isFile()) {
    throw new ClickSmithError(
      "NOT_FOUND",
      `There is no file ${given}. --at takes a path from the current folder.`,
    );
  }
  const { root } = locateProject();
  const steps = path.relative(root, fs.realpathSync.native(given)).split(path.sep);
  if (steps[0] === ".." || path.isAbsolute(steps.join(path.sep))) {
    throw new ClickSmithError("BAD_REQUEST", `${given} is outside ${root}. Mark a file of this project.`);
  }
  const length = fs
    .readFileSync(given, "latin1")
    .replace(/\r?\n$/, "")
    .split(/\r\n?|\n/).length;
  if (Number(line) > length) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${name} has ${count(length, "line")}, so there is no line ${line}. Check --at.`,
    );
  }
  return {
    locator: {
      kind: "source",
      file: steps.join("/"),
      line: Number(line),
      ...(column && { column: Math.max(0, Number(column) - 1) }),
    },
    el: { tag: "unknown" },
  };
}
