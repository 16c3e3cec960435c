import path from "node:path";
import * as z from "zod";
import type { TreeFiles } from "./tree-files.js";

const Fields = z.looseObject({
  name: z.string().catch(""),
  main: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.string()).catch({}),
});

export interface PackageManifest {
  folder: string;
  fields: z.infer<typeof Fields>;
}

/** Each `package.json` of the tree. One that is broken runs nothing, and is left out. */
export async function readManifests(tree: TreeFiles): Promise<PackageManifest[]> {
  const files = await tree.read(tree.names.filter((file) => path.posix.basename(file) === "package.json"));
  return files.flatMap(({ file, text }) => {
    try {
      return { folder: path.posix.dirname(file), fields: Fields.parse(JSON.parse(text)) };
    } catch {
      return [];
    }
  });
}
