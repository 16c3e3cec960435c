import path from "node:path";
import { messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import { readJson, writeJson } from "../../storage/json-file.js";
import { orSkip } from "../../storage/records.js";
import type { Logger } from "../../util/log.js";

const ProjectGrant = z.object({
  /** The agent's folder, `inplace` or `sandbox`: what is harmless in a sandbox is not so among the user's own files. */
  place: z.string(),
  grant: z.string(),
});
type ProjectGrant = z.infer<typeof ProjectGrant>;
const Stored = z.object({ grants: z.array(ProjectGrant) });

/** The permissions that the user allowed for the whole project. */
export class ProjectGrants {
  readonly #file: string;
  readonly #log: Logger;

  constructor(userStateDir: string, log: Logger) {
    this.#file = path.join(userStateDir, "grants.json");
    this.#log = log;
  }

  /** The file is read each time, so that deleting a grant from it takes effect at once. */
  has({ place, grant }: ProjectGrant): boolean {
    const grants =
      orSkip(
        () => this.#read(),
        (error) => this.#log.warn(messageOf(error)),
      ) ?? [];
    return grants.some((each) => each.place === place && each.grant === grant);
  }

  add(grant: ProjectGrant): void {
    if (!this.has(grant)) writeJson(this.#file, { grants: [...this.#read(), grant] });
  }

  #read(): ProjectGrant[] {
    return readJson(this.#file, Stored)?.grants ?? [];
  }
}
