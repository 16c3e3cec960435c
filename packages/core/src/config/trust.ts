import fs from "node:fs";
import path from "node:path";
import { type Project, STATE_FOLDER } from "@clicksmith/discovery";
import * as z from "zod";
import { readJson, writeJson } from "../storage/json-file.js";
import { configFile } from "../storage/layout.js";
import { TrackedFiles } from "../storage/tracked-files.js";
import { hashOf } from "../util/hash.js";
import { isWithin } from "../util/paths.js";

const Trust = z.object({
  sha256: z.string().optional(),
  /** Set when an agent may have written the config, until the user has seen it. */
  isDoubted: z.boolean().optional(),
});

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

/** A config names programs to run, so one that may have come with the project needs the user's consent. */
export async function isTrusted(project: Project, { file, bytes }: ConfigFile): Promise<boolean> {
  const trust = readJson(trustFile(project), Trust);
  if (trust?.sha256 === hashOf(bytes)) return true;
  if (trust?.isDoubted) return false;
  // With no repository, as in an unpacked archive, nothing shows who wrote it.
  if (!project.repoRoot && isWithin(file, project.root)) return false;
  return !(await TrackedFiles.read({ ...project, storageRoot: path.dirname(file) })).has(file);
}

/** Takes the bytes that the user was shown, since the file may have changed since. */
export function trustConfig(project: Project, { bytes }: ConfigFile): void {
  writeJson(trustFile(project), { sha256: hashOf(bytes) });
}

/** From here on only the last trusted bytes, or those that the user trusts next, are used. */
export function requireTrust(project: Project, trusted: Buffer): void {
  writeJson(trustFile(project), { sha256: hashOf(trusted), isDoubted: true });
}

export function mayBeAgentsEdit(project: Project): boolean {
  return readJson(trustFile(project), Trust)?.isDoubted ?? false;
}

function trustFile({ userStateDir }: Project): string {
  return path.join(userStateDir, "trust.json");
}
