import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";
import { hasCode } from "@clicksmith/protocol/lite";
import { pickRun } from "./pick.js";

/** The run whose id starts with `name`, or else an import of that branch or folder. */
export async function pickOrImport(client: DaemonClient, name: string | undefined): Promise<Run> {
  try {
    return await pickRun(client, name);
  } catch (error) {
    if (name === undefined || !hasCode(error, "RUN_NOT_FOUND")) throw error;
    return client.import(isFolder(name) ? { folder: path.resolve(name) } : { ref: name }).catch((refusal) => {
      if (!hasCode(refusal, "UNKNOWN_REF") || !/^[0-9a-f]+$/.test(name)) throw refusal;
      throw new ClickSmithError("RUN_NOT_FOUND", `${error.message} ${refusal.message}`);
    });
  }
}

/** A branch may share its name with one of the project's own folders, such as `docs`. */
function isFolder(name: string): boolean {
  return /^(\.\.?(\/|$)|\/)/.test(name) || fs.existsSync(path.join(name, ".git"));
}
