import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { askGit } from "./git.js";

export interface Package {
  folder: string;
  /** The names of its dependencies, of either kind. */
  uses: Set<string>;
}

/** The project's own packages: all of them in a workspace. */
export async function readPackages({ root }: Project): Promise<Package[]> {
  const listed = await askGit(
    root,
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    ":(glob)**/package.json",
  );
  const files = new Set(["package.json", ...(listed ?? "").split("\0").filter(Boolean)]);
  return [...files].flatMap((file) => {
    try {
      const text = new TextDecoder().decode(fs.readFileSync(path.join(root, file)));
      const { dependencies, devDependencies } = JSON.parse(text);
      return {
        folder: path.dirname(path.join(root, file)),
        uses: new Set(Object.keys({ ...dependencies, ...devDependencies })),
      };
    } catch {
      // A fixture or a template need not be a real manifest.
      return [];
    }
  });
}
