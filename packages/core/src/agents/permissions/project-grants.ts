import path from "node:path";
import { messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import type { Context } from "../../context.js";
import { readJson, writeJson } from "../../storage/json-file.js";

const ProjectGrant = z.object({
  /** The agent's folder, `inplace` or `sandbox`: what is harmless in a sandbox is not so among the user's own files. */
  place: z.string(),
  grant: z.string(),
});
type ProjectGrant = z.infer<typeof ProjectGrant>;
const Stored = z.object({ grants: z.array(ProjectGrant) });

/** The file is read each time, so that deleting a grant from it takes effect at once. */
export function hasProjectGrant(context: Context, { place, grant }: ProjectGrant): boolean {
  try {
    return read(context).some((each) => each.place === place && each.grant === grant);
  } catch (error) {
    context.log.warn(messageOf(error));
    return false;
  }
}

export function addProjectGrant(context: Context, grant: ProjectGrant): void {
  if (!hasProjectGrant(context, grant)) writeJson(fileOf(context), { grants: [...read(context), grant] });
}

function read(context: Context): ProjectGrant[] {
  return readJson(fileOf(context), Stored)?.grants ?? [];
}

function fileOf({ config }: Context): string {
  return path.join(config.userStateDir, "grants.json");
}
