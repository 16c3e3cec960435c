import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { Conversion } from "../git/conversion.js";
import { type Environment, expandPath } from "../util/paths.js";
import { IgnoredFiles } from "./provision/scan.js";

/** All that a checkout is made from. A spare serves a run only if their plans are equal. */
export const CheckoutPlan = z.object({
  commit: z.string(),
  conversion: Conversion,
  ignored: IgnoredFiles,
  setup: z.string().optional(),
  /** The config's `writable`, as absolute paths. */
  writable: z.array(z.string()),
  confines: z.boolean(),
  overlays: z.boolean(),
});
export type CheckoutPlan = z.infer<typeof CheckoutPlan>;

/** A missing path is made as a folder, which the closing slash asks for. */
export function resolveWritable(entries: string[], repoRoot: string, env: Environment): string[] {
  return entries.map((entry) => {
    const file = path.resolve(repoRoot, expandPath(entry, env));
    return fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() === false ? file : `${file}/`;
  });
}
