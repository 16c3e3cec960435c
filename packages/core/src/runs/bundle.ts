import { BUNDLE_VERSION, Bundle } from "@clicksmith/protocol";
import { readJson } from "../storage/json-file.js";
import { runFiles } from "../storage/layout.js";

export function readBundle(storageRoot: string, runId: string): Bundle | undefined {
  return readJson(runFiles(storageRoot, runId).bundle, Bundle, BUNDLE_VERSION);
}
