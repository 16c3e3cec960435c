import type { Project } from "@clicksmith/discovery";
import { loosenessOf } from "../../config/vendors/all.js";
import { Looseness } from "../../config/vendors/vendor.js";
import { isWithin, realPath } from "../../util/paths.js";
import type { AgentRecord } from "../store/record.js";

/**
 * Whether an agent could edit our config without asking, though it may not do everything. No vendor asks before that
 * edit, and the config names the program of the agent's own next start. So it is watched during such an agent's turns.
 */
export function mayEditConfig(
  { root, storageRoot }: Project,
  { cwd, modeId, sandboxed }: AgentRecord,
): boolean {
  const looseness = loosenessOf(modeId) ?? Looseness.asksFirst;
  if (sandboxed || looseness <= Looseness.asksFirst || looseness === Looseness.anything) return false;
  return [root, storageRoot].some((each) => isWithin(each, realPath(cwd) ?? cwd));
}
