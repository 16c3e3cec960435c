import fs from "node:fs";
import path from "node:path";
import type { Image } from "@clicksmith/protocol";
import { listFolder, lstat } from "../../util/files.js";
import { newId } from "../../util/ids.js";

const KEPT_MS = 24 * 60 * 60_000;

/** Saves a brief's images where pasted text can name them, and deletes those of a day ago. Gives their paths. */
export function savePictures(cacheDir: string, images: Image[]): string[] {
  const folder = path.join(cacheDir, "hand-offs");
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const file of listFolder(folder).map(({ name }) => path.join(folder, name)))
    if (Date.now() - (lstat(file)?.mtimeMs ?? 0) > KEPT_MS) fs.rmSync(file, { force: true });

  const id = newId();
  return images.map(({ data, mimeType }, index) => {
    const file = path.join(folder, `${id}-${index + 1}.${mimeType.slice("image/".length)}`);
    fs.writeFileSync(file, data, { encoding: "base64", mode: 0o600 });
    return file;
  });
}
