import type { Context } from "../../context.js";
import { isWithin, realPath } from "../../util/paths.js";
import { ANYTHING, ASKS_FIRST, loosenessOf } from "../looseness.js";
import type { AgentRecord } from "../store/record.js";

/**
 * No vendor asks before an edit of our config, which names the program of the agent's own next start. So it is
 * watched for a turn of an agent that edits that folder unasked, and may not do anything else that it likes.
 */
export function watchConfig(
  { config, settings }: Context,
  { cwd, modeId, sandboxed }: AgentRecord,
): (() => void) | undefined {
  const rank = loosenessOf(modeId) ?? ASKS_FIRST;
  if (sandboxed || rank <= ASKS_FIRST || rank === ANYTHING) return undefined;
  const folder = realPath(cwd) ?? cwd;
  return [config.root, config.storageRoot].some((each) => isWithin(each, folder))
    ? settings.watch()
    : undefined;
}
