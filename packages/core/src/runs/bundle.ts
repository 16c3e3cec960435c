import { BUNDLE_VERSION, Bundle, ClickSmithError } from "@clicksmith/protocol";
import { readJson } from "../storage/json-file.js";
import { runFiles } from "../storage/layout.js";

export function readBundle(storageRoot: string, runId: string): Bundle | undefined {
  return readJson(runFiles(storageRoot, runId).bundle, Bundle, BUNDLE_VERSION);
}

export function requireBundle(storageRoot: string, runId: string): Bundle {
  const bundle = readBundle(storageRoot, runId);
  if (bundle) return bundle;
  throw new ClickSmithError(
    "CORRUPT_STATE",
    `The bundle.json of run ${runId} was deleted, as \`git clean -x\` does. Its change can still be applied; for more, start a new run.`,
  );
}
