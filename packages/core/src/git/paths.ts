import { type RawPath, rawBytes } from "./status.js";

/** The records of a command that was given `-z`. */
export function splitRecords(output: Buffer): RawPath[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

export function onDisk(root: string, file: RawPath): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), rawBytes(file)]);
}

/** The folders that lead to a path, outermost first. */
export function parentsOf(file: RawPath): RawPath[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}
