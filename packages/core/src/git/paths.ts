/** A path as git gives it, with one character for each byte, because a name need not be UTF-8. */
export type RawPath = string;

export const toRaw = (name: string): RawPath => Buffer.from(name).toString("latin1");
export const rawBytes = (raw: RawPath): Buffer => Buffer.from(raw, "latin1");
export const fromRaw = (raw: RawPath): string => rawBytes(raw).toString();

/** A list of paths as `-z --stdin` reads it. */
export function pathList(paths: readonly RawPath[]): Buffer {
  return rawBytes(paths.map((name) => `${name}\0`).join(""));
}

/** The same for all the names that a case-insensitive file system takes for one. */
export function foldCase(file: RawPath): string {
  return fromRaw(file).normalize().toLowerCase();
}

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
