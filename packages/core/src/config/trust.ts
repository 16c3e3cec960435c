import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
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

export function readConfigFile({ storageRoot }: Project): ConfigFile | undefined {
  const file = configFile(storageRoot);
  return fs.statSync(file, { throwIfNoEntry: false })?.isFile()
    ? { file, bytes: fs.readFileSync(file) }
    : undefined;
}

/** A config names programs to run, so one that came with the repository needs the user's word. */
export async function isTrusted(project: Project, { file, bytes }: ConfigFile): Promise<boolean> {
  if (readJson(trustFile(project), Trust)?.sha256 === hashOf(bytes)) return true;
  return !(await TrackedFiles.read(project)).has(file);
}

/** Takes the bytes that the user was shown, since the file may have changed since. */
export function trustConfig(project: Project, { bytes }: ConfigFile): void {
  writeJson(trustFile(project), { sha256: hashOf(bytes) });
}

function trustFile({ userStateDir }: Project): string {
  return path.join(userStateDir, "trust.json");
}
