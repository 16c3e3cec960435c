import fs from "node:fs";
import path from "node:path";
import { type Project, STATE_FOLDER } from "@clicksmith/discovery";
import * as z from "zod";
import { hashOf } from "../access/credentials.js";
import { readJson, writeJson } from "../store/json-file.js";
import { configFile } from "../store/layout.js";
import { TrackedFiles } from "../store/tracked-files.js";

const Trust = z.object({ sha256: z.string() });

export interface ConfigFile {
  file: string;
  bytes: Buffer;
}

/** The config beside the state or, where that is kept elsewhere and has none, the project's own. */
export function readConfigFile({ root, storageRoot }: Project): ConfigFile | undefined {
  const file = [storageRoot, path.join(root, STATE_FOLDER)]
    .map(configFile)
    .find((each) => fs.existsSync(each) && fs.statSync(each).isFile());
  return file === undefined ? undefined : { file, bytes: fs.readFileSync(file) };
}

/** A config names programs to run, so one that came with the repository needs the user's word. */
export async function isTrusted(project: Project, { file, bytes }: ConfigFile): Promise<boolean> {
  if (readJson(trustFile(project), Trust)?.sha256 === hashOf(bytes)) return true;
  return !(await TrackedFiles.read({ ...project, storageRoot: path.dirname(file) })).has(file);
}

/** Takes the bytes that the user was shown, since the file may have changed since. */
export function trustConfig(project: Project, { bytes }: ConfigFile): void {
  writeJson(trustFile(project), { sha256: hashOf(bytes) });
}

function trustFile({ userStateDir }: Project): string {
  return path.join(userStateDir, "trust.json");
}
