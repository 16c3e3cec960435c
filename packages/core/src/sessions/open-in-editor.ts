import { ClickSmithError, type SourcePlace } from "@clicksmith/protocol";
import { regularFile } from "../source/read-source.js";

export async function openInEditor(root: string, { file, line, column = 0 }: SourcePlace): Promise<void> {
  const full = regularFile(root, file);
  if (!full)
    throw new ClickSmithError("NOT_FOUND", `There is no file ${JSON.stringify(file)} in the project.`);

  const { default: launchEditor } = await import("launch-editor");
  let failure: string | undefined;
  launchEditor(`${full}:${line}:${column + 1}`, undefined, (_, reason) => {
    failure = reason ?? "none is running";
  });
  if (failure === undefined) return;
  throw new ClickSmithError(
    "EDITOR_FAILED",
    `No editor could be opened (${failure}). Start yours, or name it in LAUNCH_EDITOR.`,
  );
}
