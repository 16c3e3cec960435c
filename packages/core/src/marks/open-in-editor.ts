import path from "node:path";
import { ClickSmithError, type SourcePlace } from "@clicksmith/protocol";
import { regularFile } from "./read-source.js";

/** The daemon has no terminal to give them. */
const NEEDS_TERMINAL = /^(?:vi|n?vim|nano|pico|micro|hx|helix|kak|joe|ed)$/;
/** An editor may run for hours, and only its failure is ever heard of. */
const FAILS_WITHIN_MS = 500;

export async function openInEditor(root: string, { file, line, column = 0 }: SourcePlace): Promise<void> {
  const full = regularFile(root, file);
  if (!full)
    throw new ClickSmithError("NOT_FOUND", `There is no file ${JSON.stringify(file)} in the project.`);

  const [{ default: launchEditor }, { default: guessEditor }] = await Promise.all([
    import("launch-editor"),
    import("launch-editor/guess.js"),
  ]);
  const [editor] = guessEditor();
  if (!editor) throw failure("none is running");
  // As in `EDITOR="code --wait"`. Only a command that is handed over is split into words.
  const [program = editor, options] = editor.split(/\s+(?=-)/);
  if (NEEDS_TERMINAL.test(path.basename(program))) throw failure(`${program} needs a terminal`);

  await new Promise<void>((resolve, reject) => {
    setTimeout(resolve, FAILS_WITHIN_MS);
    launchEditor(`${full}:${line}:${column + 1}`, options && editor, (_, reason) =>
      reject(failure(`${program} failed: ${reason}`)),
    );
  });
}

function failure(cause: string): ClickSmithError {
  return new ClickSmithError(
    "EDITOR_FAILED",
    `No editor could be opened: ${cause}. Start one with a window, or start ClickSmith with its command in LAUNCH_EDITOR, as in \`LAUNCH_EDITOR=code clicksmith dev\`.`,
  );
}
