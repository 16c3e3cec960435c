import fs from "node:fs";
import path from "node:path";
import { type StampOptions, stamp } from "@clicksmith/markup";
import { PRELOAD } from "../files.js";
import { shortHash } from "../util/hash.js";

/** Changes with each install and build of this package. */
const BUILD = String(fs.statSync(PRELOAD).ctimeMs);

/**
 * Stamps a file, or takes the last result for it from `folder`. Parsing every file again would add a
 * quarter to Vite's work at each start. An entry is a seal and a line break, then the stamped code.
 */
export async function stampOnce(
  code: string,
  options: StampOptions,
  folder: string | undefined,
): Promise<string | undefined> {
  const entry = folder && path.join(folder, shortHash(options.file));
  const sealed = (stamped: string): string =>
    `${shortHash(BUILD, options.jsx ?? "", code, stamped)}\n${stamped}`;
  if (entry && fs.existsSync(entry)) {
    const text = fs.readFileSync(entry, "utf8");
    const known = text.slice(text.indexOf("\n") + 1);
    if (text === sealed(known)) return known;
  }
  const stamped = (await stamp(code, options))?.code;
  // A cache that cannot be written costs only time.
  if (entry && stamped) fs.writeFile(entry, sealed(stamped), () => {});
  return stamped;
}

/** Makes the cache's folder, for the user alone since it holds source code. */
export function openStampCache(cacheDir: string): string {
  const folder = path.join(cacheDir, "stamps");
  fs.mkdir(folder, { recursive: true, mode: 0o700 }, () => {});
  return folder;
}
